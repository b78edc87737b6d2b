programs = [
  'folders.c',
  'listing.c',
  'model.c',
  'moving.py',
  'window.py',
]
