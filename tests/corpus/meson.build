programs = [
  'anemone.c',
  'bdcff.c',
  'cave-checks.c',
  'caves.c',
  'dungen.c',
  'kgoldrunner.c',
  'solver.c',
  'survive.c',
]
