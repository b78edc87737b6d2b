programs = [
  'crossing.c',
  'tiled.c',
]
