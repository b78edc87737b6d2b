editor_sources += files(
  'command-group.c',
  'history-popover.c',
  'level-dialogs.c',
  'preferences.c',
)
