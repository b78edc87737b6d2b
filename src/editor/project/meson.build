editor_core_sources += files(
  'analysis-task.c',
  'batch-step.c',
  'batch.c',
  'batches.c',
  'job.c',
  'project.c',
  'run-tracker.c',
  'watcher.c',
)
