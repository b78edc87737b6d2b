editor_sources += files(
  'application.c',
  'library.c',
  'settings.c',
)
