editor_sources += files(
  'tab-drags.c',
  'welcome.c',
  'window-actions.c',
  'window-close.c',
  'window-folder.c',
  'window-moves.c',
  'window-session.c',
  'window-split.c',
  'window.c',
)
