engine_sources += files(
  'alike.c',
  'flaws.c',
  'fringe.c',
  'opaque.c',
  'seam.c',
)
