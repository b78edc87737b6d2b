engine_sources += files(
  'animation.c',
  'camera.c',
  'gif-reader.c',
  'gif-writer.c',
  'palette.c',
)
