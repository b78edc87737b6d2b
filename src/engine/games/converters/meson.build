engine_sources += files('lev-json.c')
