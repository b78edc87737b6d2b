editor_core_sources += files(
  'marks.c',
  'play-marks.c',
  'route.c',
  'sheet.c',
)
editor_sources += files(
  'canvas-draw.c',
  'canvas-geometry.c',
  'canvas-input.c',
  'canvas.c',
  'minimap.c',
)
