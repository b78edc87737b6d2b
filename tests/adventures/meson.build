programs = [
  'listing.c',
  'model.c',
  'window.py',
]
