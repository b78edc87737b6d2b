editor_sources += files(
  'save.c',
  'tab-state.c',
  'tab.c',
)
