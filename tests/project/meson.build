programs = [
  'artwork.py',
  'calls.py',
  'explained.py',
  'flatpak.py',
  'freestanding.py',
  'install.py',
  'layers.py',
  'manuals.py',
  'mime.py',
  'reporting.py',
  'translations.py',
]
