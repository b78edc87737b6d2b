programs = [
  'folders.c',
  'listing.c',
  'model.c',
  'window.py',
]
