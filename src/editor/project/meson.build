editor_core_sources += files(
  'analysis-task.c',
  'job.c',
  'project.c',
  'run-tracker.c',
  'watcher.c',
)
