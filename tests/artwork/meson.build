programs = [
  'bitmaps.c',
  'choice.c',
  'sets.c',
  'sheets.c',
  'window.py',
]
