engine_sources += files(
  'archive-read.c',
  'archive-write.c',
  'bundle.c',
  'install.c',
  'packer.c',
  'review.c',
  'staging.c',
)
