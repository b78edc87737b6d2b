engine_sources += files(
  'proof-file.c',
  'proof.c',
  'solving.c',
)
