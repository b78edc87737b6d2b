editor_sources += files(
  'bar.c',
  'compat.c',
  'parts.c',
  'pulse.c',
  'reach.c',
  'replace-question.c',
)
