editor_core_sources += files(
  'analysis-task.c',
  'batch-step.c',
  'batch.c',
  'batches.c',
  'folder-filter.c',
  'folder-item.c',
  'folder-model.c',
  'folder-tasks.c',
  'job.c',
  'project.c',
  'run-tracker.c',
  'watcher.c',
)
