engine_sources += files(
  'commit.c',
  'file-cache.c',
  'output.c',
  'snapshot.c',
  'stamps.c',
  'trash.c',
)
