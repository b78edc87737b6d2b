engine_sources += files(
  'link-checks.c',
  'module-files.c',
  'module-paths.c',
  'picture.c',
  'terrain.c',
  'tiles.c',
  'world.c',
)
