editor_core_sources += files(
  'differences.c',
  'document-designs.c',
  'document-disk.c',
  'document.c',
  'draft.c',
  'history.c',
  'kept-runs.c',
  'level-match.c',
  'store.c',
)
