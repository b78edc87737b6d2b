editor_core_sources += files(
  'sample.c',
  'studio.c',
)
editor_sources += files(
)
