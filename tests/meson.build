subdir('support')
subdir('fuzz')
subdir('toy')

# A folder is a suite, and lists its programs. Those whose path starts with "window" drive the real
# window, each on an X server of its own, and make up the suite `gui`.
suites = [
  'adventures',
  'artwork',
  'bundles',
  'caves',
  'cli',
  'corpus',
  'dungen',
  'editor',
  'engine',
  'exchange',
  'formats',
  'hworld',
  'pictures',
  'project',
  'web',
]

paths = []
c_paths = []
foreach folder : suites
  subdir(folder)
  foreach file : programs
    paths += get_option('gui') or not file.startswith('window') ? folder / file : []
    c_paths += file.endswith('.c') ? folder / file : []
  endforeach
endforeach

# Compiled as one target, the programs share a precompiled header. Their time goes in the code that
# they test, so optimising them would cost more than it saves.
cases = static_library(
  'cases',
  c_paths,
  build_by_default: false,
  c_pch: pch['gio'],
  dependencies: test_support,
  override_options: ['optimization=0'],
)

foreach path : paths
  folder = path.split('/')[0]
  is_gui = path.startswith(folder / 'window')
  topic = path.split('/')[-1].split('.')[0]
  suite = is_gui ? 'gui' : folder
  name = topic == 'window' ? 'gui-' + folder : suite + '-' + topic
  in_python = path.endswith('.py')
  needs_editor = is_gui or (name == 'project-calls' and get_option('gui'))
  test(
    name,
    in_python ? python : executable(name, objects: cases.extract_objects(path), dependencies: test_support),
    args: in_python ? [test_tap, files(path)] : [],
    depends: [cli, catalogues, needs_editor ? editor : [], name == 'web-agreement' ? real_wins : []],
    env: test_env,
    priority: {'gui': 2, 'corpus': 1}.get(suite, 0),
    protocol: 'tap',
    suite: suite,
    timeout: 600,
  )
endforeach
