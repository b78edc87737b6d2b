engine_sources += files(
  'corridors.c',
  'flood-fill.c',
  'generator.c',
  'map.c',
  'noise.c',
  'regions.c',
  'room-grid.c',
  'rooms.c',
  'sight.c',
)
