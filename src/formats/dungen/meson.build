formats_sources += files(
  'script-expression.c',
  'script-faults.c',
  'script-run.c',
  'script-tokens.c',
  'script-words.c',
  'script.c',
)
