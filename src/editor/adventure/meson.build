editor_core_sources += files(
  'adventure-edits.c',
  'adventure-model.c',
  'made-files.c',
  'measure-task.c',
  'playthrough.c',
  'scores.c',
)
editor_sources += files(
  'level-card.c',
  'measure-plot.c',
  'summary.c',
)
