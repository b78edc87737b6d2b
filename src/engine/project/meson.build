engine_sources += files(
  'adventure-checks.c',
  'adventure.c',
  'artwork-lookup.c',
  'level-file.c',
)
