editor_support = declare_dependency(
  link_with: static_library('editor-support', 'desk.c', dependencies: [test_support, editor_core]),
  dependencies: [editor_core, test_support],
)

foreach topic : ['legends', 'painting', 'playing', 'proving', 'random-editing', 'safety', 'tools']
  test(
    'editor-' + topic,
    executable('editor-' + topic, topic + '.c', dependencies: editor_support),
    env: test_env,
    protocol: 'tap',
    suite: 'editor',
    timeout: 600,
  )
endforeach

# These drive the real window, each on an X server of its own.
foreach topic : ['main_job', 'files', 'json_levels', 'verdicts', 'drawing', 'losing']
  test(
    'gui-' + topic,
    python,
    args: [test_tap, files('window' / topic + '.py')],
    depends: editor,
    env: test_env + {'LEVELWRIGHT_BUILD': meson.project_build_root()},
    priority: 2,
    protocol: 'tap',
    suite: 'gui',
    timeout: 600,
  )
endforeach
