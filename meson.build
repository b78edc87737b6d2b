project(
  'levelwright',
  'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
cc = meson.get_compiler('c')
app_id = 'org.levelwright.Levelwright'

# Debian 12's versions are the floor. Pinning both ends keeps newer API out, and keeps newer
# libraries from warning about what they have deprecated since.
add_project_arguments(
  '-DGETTEXT_PACKAGE="levelwright"',
  '-DG_LOG_DOMAIN="Levelwright"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  # SDL.h would otherwise bring in every processor's intrinsics, at a second a file.
  '-DSDL_DISABLE_IMMINTRIN_H',
  # Callbacks have the parameters that their tables give them.
  '-Wno-unused-parameter',
  cc.get_supported_arguments(
    '-Wshadow',
    '-Wmissing-prototypes',
    '-Wformat=2',
    '-Wno-format-nonliteral',
    '-Wvla',
    # A replay must come out the same on processors that can fuse a multiply and an add.
    '-ffp-contract=off',
    # At -O2, GCC leaves the loops over pixels and cells unvectorised.
    '-ftree-vectorize',
  ),
  language: 'c',
)

glib = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
gio_unix = dependency('gio-unix-2.0', include_type: 'system')
icu = dependency('icu-uc', include_type: 'system')
cjson = dependency('libcjson', version: '>= 1.7', include_type: 'system')
sdl = dependency('sdl2', version: '>= 2.26', include_type: 'system')
libarchive = dependency('libarchive', version: '>= 3.6', include_type: 'system')
libzstd = dependency('libzstd', version: '>= 1.4', include_type: 'system')
libtcod = dependency('libtcod', version: '>= 1.18', include_type: 'system')
pangocairo = dependency('pangocairo', include_type: 'system')
libpng = dependency('libpng', version: '>= 1.6', include_type: 'system')
giflib = cc.find_library('gif', has_headers: ['gif_lib.h'])
libm = cc.find_library('m', required: false)

config = configuration_data()
config.set_quoted('LW_APP_ID', app_id)
config.set_quoted('LW_VERSION', meson.project_version())
config.set_quoted('LW_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)
includes = include_directories('.', 'src')

# Only libraries' headers are precompiled. scripts/lint does without, and so finds a missing include.
pch = {}
foreach name : ['glib', 'gio', 'gtk']
  header = meson.project_source_root() / 'scripts/lib/precompiled/with-@0@.h'.format(name)
  pch += {name: get_option('precompile') ? [header] : []}
endforeach

subdir('data')
subdir('po')
subdir('src/formats')
subdir('src/web')
subdir('src/engine')
subdir('src/cli')
subdir('src/editor')
if get_option('tests')
  subdir('tests')
endif
if get_option('benchmarks')
  subdir('bench')
endif
