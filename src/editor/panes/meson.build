editor_sources += files(
  'file-notice.c',
  'import-pane.c',
  'inspector.c',
  'layer-pane.c',
  'level-list.c',
  'palette.c',
  'problem-pane.c',
  'source-view.c',
  'status-bar.c',
  'text-row.c',
  'toolbar.c',
  'verdict.c',
)
