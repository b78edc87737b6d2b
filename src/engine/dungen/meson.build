engine_sources += files(
  'actions.c',
  'dungen.c',
  'checks.c',
  'generator-plan.c',
  'generator.c',
  'log.c',
  'picture.c',
  'rules.c',
  'trial.c',
  'world.c',
)
