editor_sources += files(
  'anemone/brush-panel.c',
  'anemone/dial.c',
  'anemone/entry-form.c',
  'anemone/legend-panel.c',
  'panels.c',
)
