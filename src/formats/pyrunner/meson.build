formats_sources += files(
  'lev-write.c',
  'lev.c',
  'symbols.c',
)
