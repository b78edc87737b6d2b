engine_sources += files(
  'analysis.c',
  'proof-file.c',
  'proof.c',
  'replay.c',
  'showcase.c',
  'solving.c',
)
