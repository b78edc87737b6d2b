editor_sources += files(
  'adventure-actions.c',
  'edit-actions.c',
  'file-actions.c',
  'level-actions.c',
  'play-actions.c',
  'proof-actions.c',
  'selection-actions.c',
  'studio-actions.c',
  'view-actions.c',
)
