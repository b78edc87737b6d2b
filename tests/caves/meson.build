programs = [
  'checks.c',
  'maps.c',
  'picture.c',
]
