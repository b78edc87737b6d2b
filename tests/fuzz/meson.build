# fence.c stands in for these.
fenced = [
  'g_dir_open',
  'g_file_test',
  'g_filename_from_uri',
  'g_mapped_file_new',
  'lw_file_read',
  'lw_file_stamps_add',
  'lw_path_resolve',
]

fuzz_library = static_library(
  'fuzz-targets',
  'edits.c',
  'exercise.c',
  'fence.c',
  'harness.c',
  'script.c',
  'small.c',
  'targets.c',
  c_pch: pch['gio'],
  dependencies: editor_core,
  include_directories: test_includes,
  override_options: ['optimization=0'],
)
fuzz_targets = declare_dependency(
  link_whole: fuzz_library,
  link_args: '-Wl,--wrap=' + ',--wrap='.join(fenced),
  dependencies: editor_core,
)

test(
  'fuzz-replay',
  executable('fuzz-replay', 'replay.c', dependencies: [fuzz_targets, test_support]),
  env: test_env,
  protocol: 'tap',
  suite: 'fuzz',
  timeout: 600,
)

# Any compiler builds these. scripts/fuzz links them to libFuzzer, which comes with clang.
fuzz_hooks = static_library(
  'fuzz-hooks',
  'libfuzzer.c',
  'mutator.c',
  dependencies: gio,
  include_directories: [includes, test_includes],
)
if cc.get_id() == 'clang'
  executable(
    'fuzzer',
    build_by_default: false,
    dependencies: fuzz_targets,
    link_args: '-fsanitize=fuzzer',
    link_whole: fuzz_hooks,
  )
endif
