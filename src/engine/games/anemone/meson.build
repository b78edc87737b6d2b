engine_sources += files(
  'anemone.c',
  'checks.c',
  'marks.c',
  'mechanic-list.c',
  'objects.c',
  'rules/flow.c',
  'rules/mechanics.c',
  'rules/physics.c',
  'rules/picture.c',
  'search.c',
  'waterways.c',
  'world.c',
)
