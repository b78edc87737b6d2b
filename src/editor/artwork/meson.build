editor_core_sources += files(
  'live-set.c',
  'painters.c',
)
editor_sources += files(
  'artwork-actions.c',
  'set-chooser.c',
)
