formats_sources += files(
  'gam.c',
  'lev-notes.c',
  'lev-write.c',
  'lev.c',
  'symbols.c',
)
