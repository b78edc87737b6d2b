editor_core_sources += files(
  'advice-marks.c',
  'design-marks.c',
  'marks.c',
  'play-marks.c',
  'route.c',
  'sheet.c',
)
editor_sources += files(
  'canvas-draw.c',
  'canvas-geometry.c',
  'canvas-input.c',
  'canvas-menu.c',
  'canvas.c',
  'minimap.c',
)
