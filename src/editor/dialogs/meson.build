editor_sources += files(
  'cell-dialog.c',
  'command-group.c',
  'compare-dialog.c',
  'history-popover.c',
  'level-dialogs.c',
  'note-dialog.c',
  'option-dialog.c',
  'preferences.c',
)
