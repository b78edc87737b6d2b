editor_sources += files(
  'controls.c',
  'field.c',
  'form.c',
  'text-row.c',
)
