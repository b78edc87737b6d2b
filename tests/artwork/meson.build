programs = [
  'bitmaps.c',
  'sets.c',
]
