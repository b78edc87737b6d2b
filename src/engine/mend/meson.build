engine_sources += files(
  'drafts.c',
  'findings.c',
  'mend.c',
  'options.c',
  'request.c',
  'shortcuts.c',
  'trial.c',
  'words.c',
  'workbench.c',
)
