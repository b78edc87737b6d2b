cli = executable(
  'levelwright-cli',
  'check.c',
  'cli.c',
  'convert.c',
  'edit.c',
  'info.c',
  'main.c',
  'play.c',
  'render.c',
  'solve.c',
  dependencies: engine,
  install: true,
)
