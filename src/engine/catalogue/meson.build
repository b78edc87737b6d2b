engine_sources += files(
  'artwork-folder.c',
  'catalogue.c',
  'detect.c',
  'games.c',
  'own-file.c',
  'plain-text.c',
)

# For the test that adds a game.
catalogue_array = files('games.c')
catalogue_list = files('games.inc')
