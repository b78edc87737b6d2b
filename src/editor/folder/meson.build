editor_sources += files(
  'filter-bar.c',
  'folder-card.c',
  'folder-sidebar.c',
)
