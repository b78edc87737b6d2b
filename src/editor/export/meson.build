editor_sources += files(
  'add-to-game.c',
  'export-chosen.c',
  'export-dialog.c',
  'export-options.c',
  'export-plan.c',
  'gif-view.c',
  'install-dialog.c',
  'named-export.c',
  'report.c',
  'slot-dialog.c',
)
