formats_sources += files(
  'detect.c',
  'map.c',
  'packing.c',
  'read-layers.c',
  'read-properties.c',
  'read.c',
  'write.c',
  'xml.c',
)
