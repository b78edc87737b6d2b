# See late-libraries.c. Where the libraries' names cannot be found, they are linked as usual.
objdump = find_program('objdump', required: false)
sonames = []
foreach name, library : {'SDL': [sdl, 'libSDL2.so'], 'TCOD': [libtcod, 'libtcod.so']}
  folder = library[0].get_variable(pkgconfig: 'libdir', default_value: '')
  if objdump.found()
    headers = run_command(objdump, '-p', folder / library[1], check: false).stdout()
    if headers.contains(' SONAME ')
      sonames += '-DLW_@0@_SONAME="@1@"'.format(name, headers.split(' SONAME ')[1].split()[0])
    endif
  endif
endforeach
late_libraries = []
if sonames.length() == 2
  late_libraries = static_library('late-libraries', 'late-libraries.c', c_args: sonames, dependencies: engine)
  late_libraries = late_libraries.extract_all_objects(recursive: false)
endif

cli = executable(
  'levelwright-cli',
  'artwork.c',
  'check.c',
  'cli.c',
  'convert.c',
  'edit.c',
  'generate.c',
  'heap.c',
  'info.c',
  'input-file.c',
  'install.c',
  'main.c',
  'pack.c',
  'play.c',
  'progress.c',
  'render.c',
  'solve.c',
  c_pch: pch['gio'],
  objects: late_libraries,
  dependencies: [engine, dependency('dl')],
  install: true,
)
