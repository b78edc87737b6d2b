# The real catalogue with one more line, and the toy's own folder. Linked ahead of the engine, this
# games.c stands in for the engine's, so nothing else is compiled again.
toy_list = custom_target(
  input: [catalogue_list, 'new-line.inc'],
  output: 'games.inc',
  command: ['cat', '@INPUT@'],
  capture: true,
)
toy_game = static_library(
  'toy',
  'game/format.c',
  'game/rules.c',
  'game/toy.c',
  configure_file(input: catalogue_array, output: 'games.c', copy: true),
  toy_list,
  build_by_default: false,
  dependencies: engine,
  include_directories: test_includes,
).extract_all_objects(recursive: false)

toy_cli = executable(
  'toy-cli',
  objects: [toy_game, cli.extract_all_objects(recursive: false)],
  dependencies: engine,
)

test(
  'toy-new-game',
  executable('toy-new-game', 'new-game.c', objects: toy_game, dependencies: test_support),
  depends: toy_cli,
  env: test_env + {'LEVELWRIGHT_TEST_CLI': toy_cli.full_path()},
  protocol: 'tap',
  suite: 'toy',
  timeout: 600,
)
