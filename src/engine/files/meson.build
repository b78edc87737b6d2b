engine_sources += files(
  'file-memo.c',
  'output.c',
)
