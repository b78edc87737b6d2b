editor_sources += files(
  'accessibility.c',
  'bar.c',
  'compat-choosers.c',
  'compat-dialogs.c',
  'compat-reply.c',
  'compat-side-pane.c',
  'item-list.c',
  'item-model.c',
  'parts.c',
  'pointing.c',
  'pulse.c',
  'replace-question.c',
)
