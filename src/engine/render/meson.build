engine_sources += files(
  'artwork-assignments.c',
  'artwork-built-in.c',
  'artwork-copy.c',
  'artwork-guess.c',
  'artwork-lookup.c',
  'artwork-set.c',
  'artwork.c',
  'bitmap.c',
  'file-memo.c',
  'level-picture.c',
  'painter.c',
  'sprite-render.c',
)
