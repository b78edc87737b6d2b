engine_sources += files(
  'automaton.c',
  'boulderdash.c',
  'build.c',
  'movements.c',
  'objects.c',
  'picture.c',
  'play.c',
  'scan.c',
  'sprites.c',
)
