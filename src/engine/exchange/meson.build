engine_sources += files(
  'conversion.c',
  'exchange.c',
  'picture.c',
  'sheet.c',
  'tiled-import.c',
)
