editor_core_sources += files(
  'painters.c',
)
editor_sources += files(
  'artwork-actions.c',
)
