engine_sources += files(
  'artwork-names.c',
  'companions.c',
  'move.c',
  'paths.c',
  'referrers.c',
  'relocation.c',
)
engine_sources += files('../bundle/default-adventure.c', '../bundle/scores.c')
