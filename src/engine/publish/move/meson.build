engine_sources += files(
  'artwork-names.c',
  'companions.c',
  'move.c',
  'paths.c',
  'referrers.c',
  'relocation.c',
  'sheet-paths.c',
)
