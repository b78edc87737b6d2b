programs = [
  'folders.c',
  'listing.c',
  'model.c',
  'moving.py',
  'window.py',
  'window/whole_set.py',
]
