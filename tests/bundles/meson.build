programs = [
  'install.c',
  'pack.c',
  'window.py',
]
