editor_sources += files(
  'command-palette.c',
  'history-popover.c',
  'level-dialogs.c',
  'preferences.c',
  'shortcuts-window.c',
)
