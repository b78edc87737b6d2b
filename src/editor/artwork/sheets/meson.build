editor_sources += files(
  'sheet-notice.c',
  'sheet-tools.c',
  'sheet-view.c',
  'slicer-target.c',
  'slicer.c',
)
