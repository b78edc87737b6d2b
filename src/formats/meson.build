formats_sources = []
subdir('anemone')
subdir('boulderdash')
subdir('dungen')
subdir('hworld')
subdir('lode-runner')
subdir('model')
subdir('pyrunner')
subdir('text')
subdir('tiled')

formats_deps = [glib, gio, gio_unix, icu, cjson, libtcod, libzstd, libm]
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
