programs = [
  'bitmaps.c',
  'choice.c',
  'flaws.c',
  'sets.c',
  'sheets.c',
  'window.py',
  'window/slicer.py',
]
