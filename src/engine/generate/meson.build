engine_sources += files(
  'corridors.c',
  'map.c',
  'reach.c',
  'room-grid.c',
  'rooms.c',
  'sight.c',
)
