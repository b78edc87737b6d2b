engine_sources += files(
  'conversion.c',
  'exchange.c',
  'game-pack.c',
  'gif.c',
  'lost-wins.c',
  'picture.c',
  'sheet.c',
  'tiled-detect.c',
  'tiled-export.c',
  'tiled-import.c',
  'tiled-options.c',
  'tiled-return.c',
)
