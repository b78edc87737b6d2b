programs = [
  'crossing.c',
  'tiled.c',
  'way-back.c',
  'window.py',
]
