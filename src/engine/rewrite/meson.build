engine_sources += files(
  'finder.c',
  'pattern.c',
  'piece-picture.c',
  'piece-text.c',
  'piece.c',
  'text-search.c',
)
