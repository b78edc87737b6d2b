editor_sources += files(
  'accessibility.c',
  'bar.c',
  'compat.c',
  'item-list.c',
  'item-model.c',
  'parts.c',
  'pointing.c',
  'pulse.c',
  'replace-question.c',
)
