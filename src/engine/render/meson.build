engine_sources += files(
  'artwork.c',
  'level-picture.c',
  'painter.c',
  'sprite-render.c',
)
