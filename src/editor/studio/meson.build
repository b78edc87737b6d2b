editor_core_sources += files(
  'sample.c',
  'studio.c',
)
editor_sources += files(
  'completion.c',
  'gallery.c',
  'indenter.c',
  'map-view.c',
  'new-file-question.c',
  'preview.c',
)
