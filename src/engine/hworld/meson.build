engine_sources += files(
  'link-checks.c',
  'module-files.c',
  'module-paths.c',
  'world.c',
)
