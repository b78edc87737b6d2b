engine_sources += files(
  'actions.c',
  'balance.c',
  'checks.c',
  'dungen.c',
  'generator-plan.c',
  'generator.c',
  'log.c',
  'picture.c',
  'rules.c',
  'trial.c',
  'world.c',
)
