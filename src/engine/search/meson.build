engine_sources += files(
  'restrictions.c',
  'solution.c',
  'solver.c',
)
