programs = [
  'picture.c',
  'play.c',
  'window.py',
  'world.c',
]
