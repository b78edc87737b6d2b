editor_sources += files(
  'history-popover.c',
  'level-dialogs.c',
  'preferences.c',
)
