editor_sources += files(
  'application.c',
)
