editor_sources += files(
  'save.c',
  'sides.c',
  'tab-state.c',
  'tab.c',
)
