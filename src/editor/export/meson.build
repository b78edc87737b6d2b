editor_sources += files(
  'export-dialog.c',
  'export-options.c',
  'export-plan.c',
  'gif-view.c',
  'install-dialog.c',
  'report.c',
  'slot-dialog.c',
)
