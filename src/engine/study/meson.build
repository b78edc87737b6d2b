engine_sources += files(
  'breadth-first.c',
  'idle.c',
  'measures.c',
  'study.c',
)
