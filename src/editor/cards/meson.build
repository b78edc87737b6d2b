editor_sources += files(
  'card.c',
)
