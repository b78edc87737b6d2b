engine_sources += files(
  'aseprite.c',
  'cut.c',
  'sheet-export.c',
  'sheet-import.c',
  'sheet-layout.c',
  'sheet-links.c',
  'slicing-guess.c',
  'slicing.c',
  'sprite-sheet.c',
  'strips.c',
)
