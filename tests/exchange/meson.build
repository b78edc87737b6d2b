programs = [
  'between-games.c',
  'lode-runner.c',
  'other_games.py',
  'tiled.c',
  'way-back.c',
  'window.py',
]
