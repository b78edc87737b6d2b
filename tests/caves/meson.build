programs = [
  'bdcff.c',
  'checks.c',
  'convert.c',
  'maps.c',
  'picture.c',
  'window.py',
]
