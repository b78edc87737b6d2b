programs = [
  'anemone.c',
  'cave-checks.c',
  'kgoldrunner.c',
  'solver.c',
  'survive.c',
]
