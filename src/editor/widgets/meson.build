editor_sources += files(
  'bar.c',
  'compat.c',
  'item-list.c',
  'item-model.c',
  'parts.c',
  'pulse.c',
  'reach.c',
  'replace-question.c',
)
