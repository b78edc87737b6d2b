engine_sources += files(
  'idle.c',
  'measures.c',
  'study.c',
)
