editor_core_sources += files(
  'analysis-task.c',
  'job.c',
  'project.c',
  'watcher.c',
)
