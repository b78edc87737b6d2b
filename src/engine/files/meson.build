engine_sources += files(
  'file-memo.c',
  'output.c',
  'snapshot.c',
  'stamps.c',
)
