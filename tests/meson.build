subdir('support')

# A new test is one line here. Its folder is its suite.
test_files = [
  'formats/commands.c',
  'formats/encodings.c',
  'formats/incremental.c',
  'formats/json-editing.c',
  'formats/json-packs.c',
  'formats/json-reading.c',
  'formats/lev-reading.c',
  'formats/saving.c',
  'formats/text.c',
  'engine/anemone-checks.c',
  'engine/anemone-objects.c',
  'engine/anemone-play.c',
  'engine/checks-page.c',
  'engine/checks.c',
  'engine/digging.c',
  'engine/enemies.c',
  'engine/enemy-gold.c',
  'engine/example-adventure.c',
  'engine/examples.c',
  'engine/invariants.c',
  'engine/movement.c',
  'engine/rendering.c',
  'engine/score.c',
  'engine/session.c',
  'engine/solver-agreement.c',
  'engine/solver.c',
  'engine/stages.c',
  'engine/survive.c',
  'engine/tips.c',
  'engine/wraps.c',
  'cli/anemone.c',
  'cli/calls.c',
  'cli/check.c',
  'cli/edit.c',
  'cli/info.c',
  'cli/play.c',
  'cli/render.c',
  'cli/solve.c',
  'corpus/anemone.c',
  'corpus/kgoldrunner.c',
  'corpus/solver.c',
  'corpus/survive.c',
  'project/artwork.py',
  'project/install.py',
  'project/layers.py',
  'project/reporting.py',
]

foreach file : test_files
  suite = file.split('/')[0]
  topic = file.split('/')[1].split('.')[0]
  if file.endswith('.py')
    program = python
    arguments = [test_tap, files(file)]
  else
    program = executable(suite + '-' + topic, file, dependencies: test_support)
    arguments = []
  endif
  test(
    suite + '-' + topic,
    program,
    args: arguments,
    depends: cli,
    env: test_env + {'LEVELWRIGHT_BUILD': meson.project_build_root()},
    priority: suite == 'corpus' ? 1 : 0,
    protocol: 'tap',
    suite: suite,
    timeout: 600,
  )
endforeach
