engine_sources += files(
  'cave-fit.c',
  'cave-to-bdcff.c',
  'cave-to-maps.c',
  'conversion.c',
  'crossing.c',
  'exchange.c',
  'picture.c',
  'sheet.c',
  'tiled-export.c',
  'tiled-import.c',
  'tiled-options.c',
)
