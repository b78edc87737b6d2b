editor_sources += files(
  'application.c',
  'imported-sets.c',
  'library.c',
  'settings.c',
)
