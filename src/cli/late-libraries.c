/* SPDX-License-Identifier: GPL-3.0-or-later */
/* SDL and libtcod bring in some forty libraries for sound and displays, which take longer to load
 * than most commands take to run. The engine's calls to them land here, and load them at the first
 * call. A function that is missing from this file still works: its library is then linked as usual.
 */
#include <SDL.h>
#include <dlfcn.h>
#include <libtcod/fov.h>
#include <libtcod/mersenne.h>
#include <libtcod/noise.h>
#include <stdlib.h>

#include "cli/cli.h"

static void *find(void **known, const char *library, const char *name) {
  void *function = g_atomic_pointer_get(known);
  if (function)
    return function;
  void *handle = dlopen(library, RTLD_LAZY);
  function = handle ? dlsym(handle, name) : NULL;
  if (!function)
    exit(lw_complain("%s", dlerror()));
  g_atomic_pointer_set(known, function);
  return function;
}

/* The real function. The compiler checks each call against the library's own header. */
#define REAL(library, name)                            \
  ({                                                   \
    static void *known;                                \
    (__typeof__(&(name)))find(&known, library, #name); \
  })
#define SDL(name) REAL(LW_SDL_SONAME, name)
#define TCOD(name) REAL(LW_TCOD_SONAME, name)

/* Only the linker sees the real name, since versions of libtcod differ in their qualifiers. */
#define STAND_IN(type, name, ...)               \
  type late_##name(__VA_ARGS__) __asm__(#name); \
  type late_##name(__VA_ARGS__)

STAND_IN(SDL_Surface *, SDL_CreateRGBSurfaceWithFormat, Uint32 flags, int width, int height,
         int depth, Uint32 format) {
  return SDL(SDL_CreateRGBSurfaceWithFormat)(flags, width, height, depth, format);
}

STAND_IN(SDL_Surface *, SDL_CreateRGBSurfaceWithFormatFrom, void *pixels, int width, int height,
         int depth, int pitch, Uint32 format) {
  return SDL(SDL_CreateRGBSurfaceWithFormatFrom)(pixels, width, height, depth, pitch, format);
}

STAND_IN(SDL_Surface *, SDL_ConvertSurfaceFormat, SDL_Surface *surface, Uint32 format,
         Uint32 flags) {
  return SDL(SDL_ConvertSurfaceFormat)(surface, format, flags);
}

STAND_IN(void, SDL_FreeSurface, SDL_Surface *surface) {
  SDL(SDL_FreeSurface)(surface);
}

STAND_IN(int, SDL_SetSurfaceBlendMode, SDL_Surface *surface, SDL_BlendMode mode) {
  return SDL(SDL_SetSurfaceBlendMode)(surface, mode);
}

STAND_IN(int, SDL_UpperBlit, SDL_Surface *from, const SDL_Rect *part, SDL_Surface *to,
         SDL_Rect *place) {
  return SDL(SDL_UpperBlit)(from, part, to, place);
}

STAND_IN(SDL_RWops *, SDL_RWFromConstMem, const void *bytes, int length) {
  return SDL(SDL_RWFromConstMem)(bytes, length);
}

STAND_IN(SDL_Surface *, SDL_LoadBMP_RW, SDL_RWops *stream, int closes) {
  return SDL(SDL_LoadBMP_RW)(stream, closes);
}

STAND_IN(SDL_RWops *, SDL_RWFromMem, void *bytes, int length) {
  return SDL(SDL_RWFromMem)(bytes, length);
}

STAND_IN(int, SDL_SaveBMP_RW, SDL_Surface *surface, SDL_RWops *stream, int closes) {
  return SDL(SDL_SaveBMP_RW)(surface, stream, closes);
}

STAND_IN(const char *, SDL_GetError, void) {
  return SDL(SDL_GetError)();
}

STAND_IN(TCOD_Random *, TCOD_random_new_from_seed, TCOD_random_algo_t algorithm, uint32_t seed) {
  return TCOD(TCOD_random_new_from_seed)(algorithm, seed);
}

STAND_IN(void, TCOD_random_delete, TCOD_Random *random) {
  TCOD(TCOD_random_delete)(random);
}

STAND_IN(TCOD_Noise *, TCOD_noise_new, int dimensions, float hurst, float lacunarity,
         TCOD_Random *random) {
  return TCOD(TCOD_noise_new)(dimensions, hurst, lacunarity, random);
}

STAND_IN(float, TCOD_noise_get_ex, TCOD_Noise *noise, const float *place, TCOD_noise_type_t type) {
  return TCOD(TCOD_noise_get_ex)(noise, place, type);
}

STAND_IN(void, TCOD_noise_delete, TCOD_Noise *noise) {
  TCOD(TCOD_noise_delete)(noise);
}

STAND_IN(TCOD_Map *, TCOD_map_new, int width, int height) {
  return TCOD(TCOD_map_new)(width, height);
}

STAND_IN(void, TCOD_map_set_properties, TCOD_Map *map, int x, int y, bool transparent,
         bool walkable) {
  TCOD(TCOD_map_set_properties)(map, x, y, transparent, walkable);
}

STAND_IN(TCOD_Error, TCOD_map_compute_fov, TCOD_Map *map, int x, int y, int radius,
         bool lights_walls, TCOD_fov_algorithm_t algorithm) {
  return TCOD(TCOD_map_compute_fov)(map, x, y, radius, lights_walls, algorithm);
}

STAND_IN(bool, TCOD_map_is_in_fov, const TCOD_Map *map, int x, int y) {
  return TCOD(TCOD_map_is_in_fov)(map, x, y);
}

STAND_IN(void, TCOD_map_delete, TCOD_Map *map) {
  TCOD(TCOD_map_delete)(map);
}
