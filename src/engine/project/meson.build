engine_sources += files(
  'adventure-checks.c',
  'adventure.c',
  'artwork-lookup.c',
  'design-file.c',
  'design-follow.c',
  'design-text.c',
  'design.c',
  'designs.c',
  'folder.c',
  'level-file.c',
  'likely-files.c',
  'new-file.c',
)
