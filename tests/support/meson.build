test_includes = include_directories('..')

test_support = declare_dependency(
  link_with: static_library(
    'test-support',
    'anemone.c',
    'assert.c',
    'caves.c',
    'cli.c',
    'editing.c',
    'files.c',
    'levels.c',
    'pyrunner.c',
    'run.c',
    'test.c',
    c_args: [
      '-DLW_TEST_PROJECT="@0@"'.format(meson.project_source_root()),
      '-DLW_TEST_CLI="@0@"'.format(cli.full_path()),
    ],
    dependencies: editor_core,
    include_directories: test_includes,
  ),
  dependencies: editor_core,
  include_directories: test_includes,
)

test_tap = files('tap.py')
test_env = {
  'G_DEBUG': 'gc-friendly,fatal-warnings',
  'G_SLICE': 'always-malloc',
  'LANGUAGE': 'C',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(meson.current_source_dir() / 'leaks.supp'),
  'LEVELWRIGHT_ADWAITA': get_option('gui') ? adwaita.version() : '0',
  'LEVELWRIGHT_BUILD': meson.project_build_root(),
}
