engine_sources += files('foreign.c', 'tally.c')
