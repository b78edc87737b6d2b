programs = [
  'balance.c',
  'checks.c',
  'generator.c',
  'script.c',
  'spec.c',
  'play.c',
  'window.py',
]
