engine_sources += files(
  'corridors.c',
  'generator.c',
  'map.c',
  'noise.c',
  'reach.c',
  'regions.c',
  'room-grid.c',
  'rooms.c',
  'sight.c',
)
