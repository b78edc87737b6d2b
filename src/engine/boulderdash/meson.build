engine_sources += files(
  'build.c',
)
