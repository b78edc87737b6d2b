editor_sources += files(
  'welcome.c',
  'window-actions.c',
  'window-close.c',
  'window-folder.c',
  'window-session.c',
  'window.c',
)
