programs = [
  'between-games.c',
  'other_games.py',
  'tiled.c',
  'way-back.c',
  'window.py',
]
