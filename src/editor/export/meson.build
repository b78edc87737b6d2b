editor_sources += files(
  'export-dialog.c',
  'export-plan.c',
  'install-dialog.c',
  'report.c',
)
