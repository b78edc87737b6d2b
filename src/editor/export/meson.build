editor_sources += files(
  'export-actions.c',
  'export-dialog.c',
  'export-plan.c',
  'install-dialog.c',
  'report.c',
)
