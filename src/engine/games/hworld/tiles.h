/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The numbered tiles that templates and beings name. Files store these numbers, so none may change.
 *
 *   0-4 unseen patterns     10-88 floors, in runs of nine from each ten
 *   100-103 roads           110-117 exits      120 the player
 *   130-143 monsters        160-173 items      190-195 traps */
#pragma once

#include "engine/play/sprite.h"
#include "formats/hworld/template.h"

#define LW_HW_FLOOR_RUN 9
#define LW_HW_MAX_IMAGE 999999

typedef enum {
  LW_HW_TILES_UNSEEN,
  LW_HW_TILES_FLOORS,
  LW_HW_TILES_ROADS,
  LW_HW_TILES_EXITS,
  LW_HW_TILES_PLAYER,
  LW_HW_TILES_MONSTERS,
  LW_HW_TILES_ITEMS,
  LW_HW_TILES_TRAPS,
  LW_HW_N_TILE_GROUPS
} LwHwTileGroup;

/* Those that make good defaults. */
enum {
  LW_HW_TILE_DARKNESS = 0,
  LW_HW_TILE_FLAGSTONES = 10,
  LW_HW_TILE_CAVE_FLOOR = 50,
  LW_HW_TILE_MEADOW = 80,
  LW_HW_TILE_DIRT_ROAD = 100,
  LW_HW_TILE_STAIRS_DOWN = 110,
  LW_HW_TILE_PLAYER = 120,
};

typedef struct {
  int number;
  LwHwTileGroup group;
  const char *name; /* marked for translation */
  const char *picture;
  const char *words; /* by which a being without an image gets it; may be NULL */
} LwHwTile;

/* In the order of their numbers, up to one without a name. */
extern const LwHwTile lw_hw_tiles[];

/* Translated. */
const char *lw_hw_tile_group_title(LwHwTileGroup group);
/* Returns the tile with @number, or NULL if the set has none. */
const LwHwTile *lw_hw_find_tile(int number);
/* Tile @number if it can serve as one of @use, or else one of @use that stands in for it, always
 * the same. LW_HW_NO_IMAGE gives the first. */
const LwHwTile *lw_hw_tile_for(LwHwTileGroup use, int number);
/* Returns the tile for the `floor` of @template, or a stand-in that suits the type of level. */
const LwHwTile *lw_hw_floor_tile(const LwHwTemplate *template);
/* The tile of @use that @name suggests, or else any, always the same. */
const LwHwTile *lw_hw_tile_named(LwHwTileGroup use, const char *name);
/* Monsters or items. */
LwHwTileGroup lw_hw_being_use(const LwHwBeing *being);
/* Chooses a tile for @being by its image number, or else by what it is called. @being is NULL if
 * @id is not defined. */
const LwHwTile *lw_hw_being_tile(const LwHwBeing *being, LwHwTileGroup use, const char *id);
/* Whether @text, in any case, contains one of @words, which have spaces between them. */
gboolean lw_hw_mentions(const char *text, const char *words);

/* Unseen squares are lw_hw_tile_sprite(LW_HW_TILES_UNSEEN, template->unseen). */
static inline LwSprite lw_hw_tile_sprite(LwHwTileGroup use, int number) {
  return (LwSprite){.picture = lw_hw_tile_for(use, number)->picture};
}
