editor_sources += files(
  'export-actions.c',
  'export-dialog.c',
)
