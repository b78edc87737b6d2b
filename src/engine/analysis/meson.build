engine_sources += files(
  'analysis.c',
  'proof-file.c',
  'proof.c',
  'replay.c',
  'shorten.c',
  'showcase.c',
  'solving.c',
  'story.c',
)
