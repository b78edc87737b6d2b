programs = [
  'artwork.py',
  'install.py',
  'layers.py',
  'reporting.py',
  'translations.py',
]
