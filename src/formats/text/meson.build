formats_sources += files(
  'encoding.c',
  'error.c',
  'extent.c',
  'file.c',
  'json-read.c',
  'json-write.c',
  'language.c',
  'paths.c',
  'text.c',
  'value.c',
)
