formats_sources += files(
  'gam.c',
  'lev-write.c',
  'lev.c',
  'symbols.c',
)
