engine_sources += files(
  'automaton.c',
  'boulderdash.c',
  'build.c',
  'checks-maps.c',
  'checks.c',
  'movements.c',
  'objects.c',
  'picture.c',
  'play.c',
  'reach.c',
  'scan.c',
  'sprites.c',
)
