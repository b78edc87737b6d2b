/* SPDX-License-Identifier: GPL-3.0-or-later */
/* H-World: the parts that its rows of the game table are made of. Templates have one row, and its
 * siblings are for layouts and for the definitions of beings. */
#pragma once

#include "engine/games/hworld/world.h"
#include "engine/generate/generator.h"
#include "engine/render/painter.h"

extern const LwGame lw_hworld_game;
extern const LwFileKind lw_props_file_kind, lw_layout_file_kind, lw_sects_file_kind;

/* bundle.c */
extern const LwBundling lw_hw_template_bundling, lw_hw_part_bundling;
/* references.c */
extern const LwReferences lw_hw_template_references;

/* keep-map.c and exit-edits.c; see LwWorldBuilding. */
char *lw_hw_write_layout(const LwMap *map, LwTally *losses);
void lw_hw_use_layout(LwNewFile file, const LwMap *map);
char *lw_hw_add_linked_level(LwNewFile file, GError **error);
/* Both add to @command, which is for the template of the node @from. */
void lw_hw_add_exit(LwCommand *command, const LwHwWorld *world, guint from, const char *path);
void lw_hw_remove_exits(LwCommand *command, const LwHwWorld *world, guint from, guint to);

#define LW_HW_SOLID (LW_SQUARE_BLOCKS | LW_SQUARE_OPAQUE)

typedef enum {
  LW_HW_FLOOR,     /* nine, for the largest floor pattern: `floor` + this is the image number */
  LW_HW_GRASS = 9, /* this and the next three are in the order of a forest's `image[n]` */
  LW_HW_ROUGH_GRASS,
  LW_HW_SWAMP,
  LW_HW_EARTH,
  LW_HW_ROAD,
  LW_HW_CORRIDOR,
  LW_HW_BOARDS, /* the floor of a village's hut */
  LW_HW_DOOR = 16 | LW_SQUARE_OPAQUE,
  LW_HW_WALL = 17 | LW_HW_SOLID,
  LW_HW_COLUMN = 18 | LW_HW_SOLID,
  LW_HW_ROCK = 19 | LW_HW_SOLID,
  LW_HW_TREE = 20 | LW_HW_SOLID,
  LW_HW_HUT_WALL = 21 | LW_HW_SOLID,
  LW_HW_WATER = 22 | LW_SQUARE_BLOCKS,
} LwHwSquare;

/* generators/. The index of what is placed is into the template's list of that kind, or -1 for
 * what a chain has placed; its type is the being's id. */
LwMap *lw_hw_generate_node(const LwHwWorld *world, guint node, guint32 seed, GError **error);
LwMap *lw_hw_generate(const LwLevel *level, guint32 seed, GError **error);
/* How many a chance of 1 in 1 would place on @map: the squares that are rolled for. */
int lw_hw_count_rolled_squares(const LwMap *map);

/* picture.c and terrain.c */
void lw_hw_draw_map(const LwLevel *level, const LwMap *map, LwPainter *painter);
char *lw_hw_describe_square(const LwLevel *level, const LwMap *map, LwPoint square);
const char *lw_hw_terrain_name(guint8 square);
LwMapTile lw_hw_square_tile(const LwLevel *level, guint8 square);
LwMapTile lw_hw_placed_tile(const LwLevel *level, LwPlacedKind kind, const LwPlaced *placed);
/* The ground and walls of those of @squares that are on the map. */
void lw_hw_draw_terrain(const LwHwNode *node, const LwMap *map, LwRect squares, LwDrawing *drawing);
/* All that the painter shows; squares too small for pictures are blocks of colour. */
void lw_hw_draw_whole_terrain(const LwHwNode *node, const LwMap *map, LwPainter *painter);
LwSprite lw_hw_placed_sprite(const LwHwWorld *world, const LwHwNode *node, LwPlacedKind kind,
                             const LwPlaced *placed);
/* Returns the sprite for an image @number. Every number has one. */
LwSprite lw_hw_numbered_sprite(int number);
LwSprite lw_hw_player_sprite(void);

/* checks.c: all that the file itself shows, then lw_hw_check_links(). */
void lw_hw_check(const LwLevel *level, GPtrArray *problems);
/* The problems of any template of @world, and those of its layout or chamber, which are marked as
 * being elsewhere. */
GPtrArray *lw_hw_check_node(const LwHwWorld *world, guint index);
/* Only the second of those. */
GPtrArray *lw_hw_check_layout_of(const LwHwWorld *world, guint index);
void lw_hw_check_sections(const LwLevel *level, GPtrArray *problems);
char *lw_hw_summarise(const LwLevel *level);
/* link-checks.c: what depends on other files; nothing for a template that was never linked. */
void lw_hw_check_links(const LwLevel *level, GPtrArray *problems);
/* What only making a map shows; nothing if an error among @problems may already explain it. */
void lw_hw_check_generation(const LwLevel *level, GPtrArray *problems);
