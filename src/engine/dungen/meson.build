engine_sources += files(
  'generator-plan.c',
  'generator.c',
)
