engine_sources += files(
  'artwork-lookup.c',
  'artwork.c',
  'level-picture.c',
  'painter.c',
  'sprite-render.c',
)
