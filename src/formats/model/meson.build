formats_sources += files(
  'cells.c',
  'census.c',
  'command.c',
  'export.c',
  'fault.c',
  'format.c',
  'level.c',
  'listing.c',
  'property.c',
  'slots.c',
  'source.c',
  'statement.c',
)
