# Artwork and examples are linked into the programs, which therefore run from anywhere. The
# installed copies are for people to start their own from.
engine_resources = gnome.compile_resources('engine-resources', 'engine.gresource.xml', c_name: 'lw_engine')

package_data = get_option('datadir') / meson.project_name()
install_subdir('artwork', install_dir: package_data)
install_subdir('examples', install_dir: package_data)
