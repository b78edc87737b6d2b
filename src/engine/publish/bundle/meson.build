engine_sources += files(
  'archive-checksums.c',
  'archive-read.c',
  'archive-write.c',
  'bundle.c',
  'install.c',
  'packer.c',
  'review.c',
  'staging.c',
  'world-bundle.c',
)
