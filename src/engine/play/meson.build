engine_sources += files(
  'game.c',
  'moves.c',
  'object.c',
  'problem.c',
  'resize.c',
  'session.c',
  'statement-checks.c',
)
