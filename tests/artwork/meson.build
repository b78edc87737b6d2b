programs = [
  'bitmaps.c',
  'sets.c',
  'window.py',
]
