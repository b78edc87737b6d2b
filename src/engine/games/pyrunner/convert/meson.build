engine_sources += files(
  'fit.c',
  'import.c',
  'kgoldrunner-folder.c',
  'kgoldrunner.c',
  'scavenger.c',
  'target-checks.c',
  'target.c',
)
