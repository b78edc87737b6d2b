engine_sources += files(
  'archive-checksums.c',
  'archive-read.c',
  'archive-write.c',
  'bundle.c',
  'default-adventure.c',
  'install.c',
  'linked-bundle.c',
  'named-set.c',
  'packer.c',
  'review.c',
  'scores.c',
  'staging.c',
)
