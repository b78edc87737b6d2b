subdir('support')

# A folder is a suite, and lists its programs. Those whose path starts with "window" drive the real
# window, each on an X server of its own, and make up the suite `gui`.
suites = [
  'adventures',
  'artwork',
  'bundles',
  'cli',
  'corpus',
  'editor',
  'engine',
  'exchange',
  'formats',
  'project',
]

foreach folder : suites
  subdir(folder)
  foreach file : programs
    is_gui = file.startswith('window')
    topic = file.split('/')[-1].split('.')[0]
    suite = is_gui ? 'gui' : folder
    name = topic == 'window' ? 'gui-' + folder : suite + '-' + topic
    in_python = file.endswith('.py')
    test(
      name,
      in_python ? python : executable(name, folder / file, dependencies: test_support),
      args: in_python ? [test_tap, files(folder / file)] : [],
      depends: is_gui ? [cli, editor] : cli,
      env: test_env,
      priority: {'gui': 2, 'corpus': 1}.get(suite, 0),
      protocol: 'tap',
      suite: suite,
      timeout: 600,
    )
  endforeach
endforeach
