editor_core_sources += files(
  'controls.c',
  'gamepad.c',
  'run.c',
  'speaker.c',
)
editor_sources += files(
  'keys.c',
  'playtest.c',
  'screen.c',
  'turn-pane.c',
)
