formats_sources += files(
  'anemone-new.c',
  'anemone-write.c',
  'anemone.c',
  'game-slots.c',
  'legend-edit.c',
  'legend.c',
  'wide-characters.c',
)
