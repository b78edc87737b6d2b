formats_sources += files(
  'map.c',
  'packing.c',
  'read-layers.c',
  'read-properties.c',
  'read.c',
  'write.c',
  'xml.c',
)
