formats_sources = files(
  'cells.c',
  'census.c',
  'command.c',
  'detect.c',
  'encoding.c',
  'error.c',
  'export.c',
  'extent.c',
  'fault.c',
  'file.c',
  'format.c',
  'json-read.c',
  'json-write.c',
  'language.c',
  'level.c',
  'listing.c',
  'paths.c',
  'property.c',
  'source.c',
  'text.c',
  'value.c',
)
subdir('anemone')
subdir('boulderdash')
subdir('dungen')
subdir('hworld')
subdir('pyrunner')
subdir('tiled')

formats_deps = [glib, gio, cjson, libzstd, libm]
formats = declare_dependency(
  link_with: static_library(
    'formats',
    formats_sources,
    c_pch: pch['glib'],
    dependencies: formats_deps,
    include_directories: includes,
  ),
  dependencies: formats_deps,
  include_directories: includes,
)
