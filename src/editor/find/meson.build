editor_core_sources += files(
  'pattern-choices.c',
  'preview.c',
  'project-search.c',
  'results.c',
)
editor_sources += files(
  'find-pane.c',
  'match-row.c',
  'pattern-field.c',
  'preview-dialog.c',
  'query-form.c',
  'rule-menu.c',
)
