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

datadir = get_option('datadir')
install_subdir('artwork', install_dir: datadir / meson.project_name())
install_subdir('examples', install_dir: datadir / meson.project_name())
install_subdir('../docs', install_dir: datadir / 'doc' / meson.project_name(), strip_directory: true)

foreach program : get_option('gui') ? ['levelwright', 'levelwright-cli'] : ['levelwright-cli']
  install_man('man' / program + '.1')
  install_data('completion' / program + '.sh', rename: program, install_dir: datadir / 'bash-completion/completions')
endforeach

if not get_option('gui')
  subdir_done()
endif

subdir('icons')
editor_resources = gnome.compile_resources(
  'editor-resources',
  listings['editor'],
  c_name: 'lw_editor',
  source_dir: meson.current_build_dir(),
  dependencies: [gnome.compile_schemas(depend_files: app_id + '.gschema.xml'), icon_bitmaps],
)

translated = {'.desktop': 'applications', '.metainfo.xml': 'metainfo', '.mime.xml': 'mime/packages'}
foreach suffix, folder : translated
  import('i18n').merge_file(
    type: suffix == '.desktop' ? 'desktop' : 'xml',
    input: app_id + suffix + '.in',
    output: app_id + suffix,
    po_dir: '../po',
    install: true,
    install_dir: datadir / folder,
  )
endforeach
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')
install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')

# A system without one of these programs has no such cache to refresh.
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
