programs = [
  'automaton.c',
  'bdcff.c',
  'checks.c',
  'convert.c',
  'maps.c',
  'picture.c',
  'window.py',
  'solver.c',
]
