programs = [
  'generator.c',
  'checks.c',
  'spec.c',
]
