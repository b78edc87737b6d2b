formats_sources += files(
  'keys.c',
  'layout-chains.c',
  'layout-values.c',
  'layout-write.c',
  'layout.c',
  'lines.c',
  'sections-edit.c',
  'sections.c',
  'template-edit.c',
  'template.c',
)
