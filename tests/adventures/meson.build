programs = [
  'folders.c',
  'listing.c',
  'model.c',
  'window.py',
  'window/moving.py',
  'window/whole_set.py',
]
