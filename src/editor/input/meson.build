editor_sources += files(
  'latin-keys.c',
  'stray-input.c',
  'type-ahead.c',
)
