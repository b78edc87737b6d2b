editor_core_sources += files(
  'adventure-edits.c',
  'adventure-model.c',
  'made-files.c',
  'new-adventure.c',
  'playthrough.c',
  'scores.c',
)
editor_sources += files(
  'level-card.c',
  'measure-plot.c',
  'readme-pane.c',
  'summary.c',
)
