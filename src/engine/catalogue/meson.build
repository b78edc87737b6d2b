engine_sources += files(
  'artwork-folder.c',
  'catalogue.c',
  'detect.c',
  'games.c',
)
