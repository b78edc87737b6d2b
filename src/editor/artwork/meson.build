editor_core_sources += files(
  'painters.c',
)
