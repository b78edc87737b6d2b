engine_sources = []
subdir('analysis')
subdir('catalogue')
subdir('convert')
subdir('files')
subdir('flaws')
subdir('games')
subdir('generate')
subdir('mend')
subdir('play')
subdir('project')
subdir('publish')
subdir('render')
subdir('rewrite')
subdir('search')
subdir('study')

engine_deps = [formats, gio, libarchive, libtcod, sdl, pangocairo, libpng, giflib]
engine = declare_dependency(
  link_with: static_library(
    'engine',
    engine_sources,
    engine_resources,
    web_resources,
    c_pch: pch['gio'],
    dependencies: engine_deps,
  ),
  dependencies: engine_deps,
)
