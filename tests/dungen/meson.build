programs = [
  'generator.c',
]
