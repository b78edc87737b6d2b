editor_sources += files(
  'artwork-menus.c',
  'bitmap-drag.c',
  'bitmap-view.c',
  'close-up.c',
  'image-editor.c',
  'level-preview.c',
  'picture-card.c',
  'pixel-view.c',
  'set-history.c',
  'spare-list.c',
)
subdir('sheets')
