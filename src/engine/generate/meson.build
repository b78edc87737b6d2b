engine_sources += files(
  'map.c',
)
