formats_sources += files(
  'script-expression.c',
  'script-faults.c',
  'script-run.c',
  'script-tokens.c',
  'script-words.c',
  'script.c',
  'failures.c',
  'keys.c',
  'outline.c',
  'spec-edit.c',
  'spec-values.c',
  'spec.c',
)
