formats_sources += files(
  'layout-values.c',
  'layout-write.c',
  'layout.c',
)
