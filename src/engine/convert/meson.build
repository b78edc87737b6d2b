engine_sources += files('tally.c')
