programs = [
  'anemone.c',
  'kgoldrunner.c',
  'solver.c',
  'survive.c',
]
