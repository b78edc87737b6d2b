# The core is the part of the editor that has no widgets, and is tested without a display.
editor_core_sources = []
editor_sources = []
subdir('actions')
subdir('adventure')
subdir('app')
subdir('artwork')
subdir('canvas')
subdir('cards')
subdir('dialogs')
subdir('document')
subdir('export')
subdir('find')
subdir('folder')
subdir('games')
subdir('input')
subdir('manual')
subdir('moving')
subdir('pages')
subdir('panes')
subdir('playtest')
subdir('project')
subdir('properties')
subdir('studio')
subdir('tab')
subdir('widgets')
subdir('window')
subdir('workspace')

editor_core = declare_dependency(
  link_with: static_library('editor-core', editor_core_sources, c_pch: pch['gio'], dependencies: engine),
  dependencies: engine,
)

if get_option('gui')
  gtk = dependency('gtk4', version: '>= 4.8', include_type: 'system')
  sourceview = dependency('gtksourceview-5', version: '>= 5.6', include_type: 'system')
  adwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
  gio_unix = dependency('gio-unix-2.0', version: '>= 2.74', include_type: 'system')
  editor = executable(
    'levelwright',
    'main.c',
    editor_sources,
    editor_resources,
    c_pch: pch['gtk'],
    dependencies: [editor_core, gtk, adwaita, sourceview, gio_unix],
    install: true,
  )
endif
