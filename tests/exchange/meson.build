programs = [
  'between-games.c',
  'tiled.c',
  'way-back.c',
  'window.py',
]
