programs = [
  'generators.c',
  'picture.c',
  'play.c',
  'window.py',
  'world.c',
]
