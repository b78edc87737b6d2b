programs = [
  'anemone.c',
  'calls.c',
  'check.c',
  'edit.c',
  'foresight.c',
  'info.c',
  'limits.c',
  'play.c',
  'render.c',
  'solve.c',
]
