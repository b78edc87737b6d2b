engine_sources += files(
  'conversion.c',
  'crossing.c',
  'exchange.c',
  'picture.c',
  'sheet.c',
  'tiled-export.c',
  'tiled-import.c',
  'tiled-options.c',
)
