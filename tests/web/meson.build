programs = [
  'harness.py',
]

# These tests spend their time in Chromium, where the sanitizers see nothing.
if get_option('b_sanitize') != 'none'
  programs = []
endif
