formats_sources += files(
  'detect.c',
  'map.c',
  'packing.c',
  'read.c',
  'write.c',
  'xml.c',
)
