programs = [
  'anemone.c',
  'bdcff.c',
  'cave-checks.c',
  'kgoldrunner.c',
  'solver.c',
  'survive.c',
]
