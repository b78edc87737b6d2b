engine_sources = files(
  'adventure-checks.c',
  'adventure.c',
  'game.c',
  'level-file.c',
  'moves.c',
  'object.c',
  'output.c',
  'problem.c',
  'proof-file.c',
  'proof.c',
  'resize.c',
  'session.c',
  'solution.c',
  'solver.c',
  'statement-checks.c',
)
subdir('anemone')
subdir('boulderdash')
subdir('bundle')
subdir('dungen')
subdir('exchange')
subdir('generate')
subdir('hworld')
subdir('pyrunner')
subdir('render')

engine_deps = [formats, gio, libarchive, libtcod, sdl, pangocairo, libpng]
engine = declare_dependency(
  link_with: static_library('engine', engine_sources, engine_resources, c_pch: pch['gio'], dependencies: engine_deps),
  dependencies: engine_deps,
)
