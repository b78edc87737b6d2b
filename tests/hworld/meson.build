programs = [
  'play.c',
  'window.py',
  'world.c',
]
