engine_sources += files(
  'automaton.c',
  'boulderdash.c',
  'build.c',
  'movements.c',
  'play.c',
  'scan.c',
)
