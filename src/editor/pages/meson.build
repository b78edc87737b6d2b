editor_sources += files(
  'adventure-page.c',
  'artwork-page.c',
  'level-page.c',
  'pages.c',
  'studio-page.c',
)
