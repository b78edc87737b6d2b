editor_sources += files(
  'anemone/brush-panel.c',
  'anemone/dial.c',
  'anemone/entry-form.c',
  'anemone/legend-panel.c',
  'boulderdash/colour-chip.c',
  'boulderdash/cycle-editor.c',
  'boulderdash/look-panel.c',
  'panels.c',
)
