editor_sources += files(
  'artwork-menus.c',
  'bitmap-drag.c',
  'bitmap-view.c',
  'image-editor.c',
  'level-preview.c',
  'picture-card.c',
  'set-history.c',
  'spare-list.c',
)
subdir('sheets')
