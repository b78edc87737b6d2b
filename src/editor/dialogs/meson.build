editor_sources += files(
  'command-palette.c',
  'export-dialog.c',
  'history-popover.c',
  'level-dialogs.c',
  'shortcuts-window.c',
)
