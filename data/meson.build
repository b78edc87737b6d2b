# Artwork and examples are linked into the programs, which therefore run from anywhere. The
# installed copies are for people to start their own from.
python = find_program('/usr/bin/python3', 'python3')
listings = {}
foreach program : ['engine', 'editor']
  listings += {
    program: custom_target(
      output: program + '.gresource.xml',
      command: [python, files('../scripts/lib/list_resources.py'), program, meson.current_source_dir(), '@OUTPUT@'],
      build_always_stale: true,
    ),
  }
endforeach

engine_resources = gnome.compile_resources('engine-resources', listings['engine'], c_name: 'lw_engine')
editor_resources = gnome.compile_resources(
  'editor-resources',
  listings['editor'],
  c_name: 'lw_editor',
  source_dir: meson.current_build_dir(),
  dependencies: gnome.compile_schemas(depend_files: app_id + '.gschema.xml'),
)

package_data = get_option('datadir') / meson.project_name()
install_subdir('artwork', install_dir: package_data)
install_subdir('examples', install_dir: package_data)
install_data('icons' / app_id + '.svg', install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: get_option('datadir') / 'icons/hicolor/symbolic/apps')
install_data(app_id + '.gschema.xml', install_dir: get_option('datadir') / 'glib-2.0/schemas')
