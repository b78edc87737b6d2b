editor_sources += files(
  'adventure-page.c',
  'artwork-page-cards.c',
  'artwork-page-selection.c',
  'artwork-page.c',
  'chosen-levels.c',
  'folder-page.c',
  'level-page-play.c',
  'level-page.c',
  'pages.c',
  'pasted-run.c',
  'studio-page.c',
  'text-page.c',
)
