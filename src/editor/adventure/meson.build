editor_core_sources += files(
  'made-files.c',
  'roster-edits.c',
  'roster.c',
  'scores.c',
  'tour.c',
)
editor_sources += files(
  'level-card.c',
  'summary.c',
)
