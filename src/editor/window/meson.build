editor_sources += files(
  'welcome.c',
  'window-actions.c',
  'window-close.c',
  'window-session.c',
  'window.c',
)
