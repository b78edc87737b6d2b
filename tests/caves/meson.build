programs = [
  'automaton.c',
  'bdcff-edits.c',
  'bdcff.c',
  'checks.c',
  'convert.c',
  'maps.c',
  'picture.c',
  'solver.c',
  'window.py',
]
