# Artwork and examples are linked into the programs, which therefore run from anywhere. The
# installed copies are for people to start their own from.
engine_resources = gnome.compile_resources('engine-resources', 'engine.gresource.xml', c_name: 'lw_engine')

package_data = get_option('datadir') / meson.project_name()
install_subdir('artwork', install_dir: package_data)
install_subdir('examples', install_dir: package_data)
install_data('icons' / app_id + '.svg', install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: get_option('datadir') / 'icons/hicolor/symbolic/apps')
install_data(app_id + '.gschema.xml', install_dir: get_option('datadir') / 'glib-2.0/schemas')

editor_resources = gnome.compile_resources(
  'editor-resources',
  'editor.gresource.xml',
  c_name: 'lw_editor',
  source_dir: meson.current_build_dir(),
  dependencies: gnome.compile_schemas(depend_files: app_id + '.gschema.xml'),
)
