editor_sources += files(
  'adventure-page.c',
  'artwork-page.c',
  'level-page.c',
  'pages.c',
  'pasted-run.c',
  'studio-page.c',
)
