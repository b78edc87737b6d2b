engine_sources += files(
  'analysis.c',
  'checking.c',
  'help.c',
  'proof-file.c',
  'proof.c',
  'replay.c',
  'shorten.c',
  'showcase.c',
  'solving.c',
  'standing.c',
  'story.c',
)
