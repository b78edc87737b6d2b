editor_core_sources += files('dungen/suggestions.c')
editor_sources += files(
  'anemone/brush-panel.c',
  'anemone/dial.c',
  'anemone/entry-form.c',
  'anemone/legend-panel.c',
  'boulderdash/colour-chip.c',
  'boulderdash/cycle-editor.c',
  'boulderdash/look-panel.c',
  'dungen/colour-field.c',
  'dungen/monster-list.c',
  'dungen/spec-form.c',
  'dungen/balance-view.c',
  'dungen/sandbox-view.c',
  'dungen/spell-view.c',
  'dungen/trial-parts.c',
  'dungen/turn-log.c',
  'panels.c',
)
