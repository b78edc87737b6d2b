engine_sources += files(
  'page-artwork.c',
  'page-data.c',
  'page-levels.c',
  'page.c',
  'parts.c',
  'payload.c',
)
