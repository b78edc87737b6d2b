# What an exported page is made of is linked into the programs, so that exporting needs no compiler.
clang = find_program('clang', native: true, required: get_option('web'))
wasm_ld = find_program('wasm-ld', native: true, required: get_option('web'))
has_web = clang.found() and wasm_ld.found()

build_module = [python, '-B', files('../../scripts/lib/build_module.py')]
source_dir = meson.project_source_root() / 'src'
tables = has_web ? run_command(build_module, 'list', source_dir, check: true).stdout().split() : []

web_parts = [
  custom_target(
    input: 'page/main.js',
    output: 'page.js',
    depfile: 'page.js.d',
    command: [python, '-B', files('../../scripts/lib/join_scripts.py'), '@INPUT@', '@OUTPUT@', '@DEPFILE@'],
  ),
]
listed = configuration_data({'modules': '', 'files': ''})
foreach table : tables
  web_parts += custom_target(
    output: table + '.wasm',
    depfile: table + '.d',
    command: [build_module, 'compile', source_dir, table, '@OUTPUT@', '@DEPFILE@', clang],
  )
  listed.set('modules', listed.get('modules') + 'LW_MODULE(@0@) '.format(table))
  listed.set('files', listed.get('files') + '<file>@0@.wasm</file>'.format(table))
endforeach

configure_file(input: 'modules.inc.in', output: 'modules.inc', configuration: listed)
web_resources = gnome.compile_resources(
  'web-resources',
  configure_file(input: 'web.gresource.xml.in', output: 'web.gresource.xml', configuration: listed),
  c_name: 'lw_web',
  source_dir: [meson.current_build_dir(), '.'],
  dependencies: web_parts,
)

# This target only tells scripts/lint how to compile the modules' own files.
static_library(
  'web-module',
  'module/drawing.c',
  'module/play.c',
  build_by_default: false,
  c_args: ['-DLW_MECHANICS=lw_mechanics', '-Wno-attributes', '-Wno-missing-prototypes'],
  dependencies: glib, # for the header that the lint includes first
  include_directories: includes,
)
