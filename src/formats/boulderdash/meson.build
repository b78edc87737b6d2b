formats_sources += files(
  'cave.c',
  'generators.c',
)
