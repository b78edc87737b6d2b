programs = [
  'listing.c',
  'roster.c',
  'window.py',
]
