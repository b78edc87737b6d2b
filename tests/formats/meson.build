programs = [
  'commands.c',
  'detection.c',
  'encodings.c',
  'habits.c',
  'incremental.c',
  'json-editing.c',
  'json-packs.c',
  'json-reading.c',
  'lev-reading.c',
  'saving.c',
  'text.c',
  'window.py',
]
