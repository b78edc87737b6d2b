engine_sources += files(
  'solution.c',
)
