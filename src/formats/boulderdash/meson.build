formats_sources += files(
  'bdcff-build.c',
  'bdcff-canvas.c',
  'bdcff-fixed.c',
  'bdcff-look.c',
  'bdcff-objects.c',
  'bdcff-parameters.c',
  'bdcff-sections.c',
  'bdcff-values.c',
  'bdcff.c',
  'cave.c',
  'generators.c',
)
