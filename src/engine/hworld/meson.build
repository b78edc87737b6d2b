engine_sources += files(
  'checks.c',
  'link-checks.c',
  'module-files.c',
  'module-paths.c',
  'picture.c',
  'terrain.c',
  'tiles.c',
  'world.c',
)
