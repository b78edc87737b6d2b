engine_sources += files(
  'analysis.c',
  'proof-file.c',
  'proof.c',
  'solving.c',
)
