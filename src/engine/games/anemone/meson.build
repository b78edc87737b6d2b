engine_sources += files(
  'anemone.c',
  'checks.c',
  'flow.c',
  'marks.c',
  'objects.c',
  'physics.c',
  'picture.c',
  'search.c',
  'waterways.c',
  'world.c',
)
