engine_sources += files(
  'mending.c',
  'priced-map.c',
  'detours.c',
  'restrictions.c',
  'solution.c',
  'solver.c',
)
