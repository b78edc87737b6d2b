programs = [
  'animation.c',
  'runs.c',
  'views.c',
  'window.py',
]
