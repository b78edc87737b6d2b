programs = [
  'anemone.c',
  'calls.c',
  'check.c',
  'defaults.c',
  'edit.c',
  'foresight.c',
  'info.c',
  'limits.c',
  'overwrite.c',
  'play.c',
  'render.c',
  'solve.c',
]
