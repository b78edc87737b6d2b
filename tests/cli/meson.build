programs = [
  'anemone.c',
  'calls.c',
  'check.c',
  'edit.c',
  'info.c',
  'play.c',
  'render.c',
  'solve.c',
]
