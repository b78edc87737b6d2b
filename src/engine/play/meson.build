engine_sources += files(
  'editing.c',
  'game.c',
  'moves.c',
  'object.c',
  'problem.c',
  'resize.c',
  'rules.c',
  'session.c',
  'statement-checks.c',
)
