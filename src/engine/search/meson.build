engine_sources += files(
  'detours.c',
  'restrictions.c',
  'solution.c',
  'solver.c',
)
