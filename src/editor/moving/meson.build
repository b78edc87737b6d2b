editor_sources += files(
  'move-dialogs.c',
)
