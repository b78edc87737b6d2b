formats_sources += files(
  'classic.c',
  'kgoldrunner-read.c',
  'kgoldrunner-write.c',
  'scavenger.c',
)
