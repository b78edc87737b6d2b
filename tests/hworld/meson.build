programs = [
  'building.c',
  'layout.c',
  'generators.c',
  'picture.c',
  'checks.c',
  'template.c',
  'play.c',
  'window.py',
  'world.c',
]
