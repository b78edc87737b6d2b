editor_sources += files(
  'artwork-actions.c',
  'artwork-menus.c',
  'artwork-page.c',
  'bitmap-drag.c',
  'bitmap-view.c',
  'image-editor.c',
  'level-preview.c',
  'picture-card.c',
  'spare-list.c',
)
