executable(
  'bench-stroke',
  'stroke.c',
  c_args: '-DLW_EXAMPLE="@0@"'.format(meson.project_source_root() / 'data/examples/lantern-mine.lev'),
  dependencies: editor_core,
)
executable('bench-cave-frames', 'cave-frames.c', dependencies: editor_core)

executable('bench-caves', 'caves.c', dependencies: engine)
executable('bench-solve-caves', 'solve-caves.c', dependencies: engine)
executable('bench-dungeons', 'dungeons.c', dependencies: engine)
executable('bench-help', 'help.c', dependencies: engine)
executable('bench-hworld', 'hworld.c', dependencies: engine)
executable('bench-mend', 'mend.c', dependencies: engine)

if get_option('gui')
  executable('bench-empty-window', 'empty-window.c', dependencies: adwaita)
  executable(
    'bench-verdict',
    'verdict.c',
    editor_resources,
    objects: editor.extract_objects(editor_sources),
    dependencies: [editor_core, gtk, adwaita, sourceview, gio_unix],
  )
endif
