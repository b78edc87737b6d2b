engine_sources += files(
  'file-cache.c',
  'output.c',
  'snapshot.c',
  'stamps.c',
)
