editor_sources += files(
  'guide-bar.c',
  'manual-search.c',
  'manual-window.c',
  'manual.c',
)

# The manual is linked into the editor, so it needs no browser, no network and no installed files.
if get_option('gui')
  manual_pages = custom_target(
    output: 'manual-pages.ui',
    depfile: 'manual-pages.d',
    command: [python, files('../../../scripts/lib/build_manual.py'), meson.project_source_root() / 'docs', '@OUTPUT@', '@DEPFILE@'],
  )
  editor_sources += gnome.compile_resources(
    'manual-resources',
    'manual.gresource.xml',
    c_name: 'lw_manual',
    source_dir: meson.current_build_dir(),
    dependencies: manual_pages,
  )
endif
