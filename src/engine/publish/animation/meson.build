engine_sources += files(
  'animation.c',
  'camera.c',
  'gif-writer.c',
  'palette.c',
)
