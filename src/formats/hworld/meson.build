formats_sources += files(
  'layout-values.c',
  'layout-write.c',
  'layout.c',
  'keys.c',
  'lines.c',
  'sections-edit.c',
  'sections.c',
  'template-edit.c',
  'template.c',
)
