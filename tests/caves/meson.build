programs = [
  'picture.c',
]
