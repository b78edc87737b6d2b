editor_core_sources += files(
  'controls.c',
  'gamepad.c',
  'run-marks.c',
  'run.c',
  'speaker.c',
)
editor_sources += files(
  'keys.c',
  'playtest.c',
  'screen.c',
  'timeline.c',
  'turn-pane.c',
)
