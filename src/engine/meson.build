engine_deps = [formats, gio, sdl, pangocairo]

engine = declare_dependency(
  link_with: static_library(
    'engine',
    'game.c',
    'moves.c',
    'object.c',
    'problem.c',
    'session.c',
    'statement-checks.c',
    'pyrunner/checks.c',
    'pyrunner/enemies.c',
    'pyrunner/objects.c',
    'pyrunner/picture.c',
    'pyrunner/pyrunner.c',
    'pyrunner/rules.c',
    'pyrunner/world.c',
    'render/artwork.c',
    'render/level-picture.c',
    'render/painter.c',
    'render/sprite-render.c',
    engine_resources,
    dependencies: engine_deps,
  ),
  dependencies: engine_deps,
)
