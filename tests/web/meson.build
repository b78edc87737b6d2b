programs = [
  'agreement.py',
  'engine.py',
  'harness.py',
  'playing.py',
  'runs.py',
  'showing.py',
]

# These tests spend their time in Chromium, where the sanitizers see nothing.
if get_option('b_sanitize') != 'none' or not has_web
  programs = []
endif

real_wins = executable('real-wins', 'real-wins.c', build_by_default: programs != [], dependencies: engine)
