programs = [
  'between-games.c',
  'lode-runner.c',
  'tiled.c',
  'way-back.c',
  'window.py',
  'window/other_games.py',
]
