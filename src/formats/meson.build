formats_deps = [glib, cjson, libm]

formats = declare_dependency(
  link_with: static_library(
    'formats',
    'cells.c',
    'command.c',
    'encoding.c',
    'error.c',
    'file.c',
    'format.c',
    'level.c',
    'property.c',
    'source.c',
    'text.c',
    'value.c',
    'pyrunner/lev-write.c',
    'pyrunner/lev.c',
    'pyrunner/symbols.c',
    dependencies: formats_deps,
    include_directories: includes,
  ),
  dependencies: formats_deps,
  include_directories: includes,
)
