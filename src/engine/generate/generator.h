/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The table of a kind of file that describes levels rather than holds them: each seed makes another
 * map of the description. */
#pragma once

#include "engine/generate/map.h"
#include "engine/play/game.h"
#include "engine/play/sprite.h"

typedef struct LwPainter LwPainter; /* engine/render/painter.h */
typedef struct LwTally LwTally;     /* engine/convert/tally.h */

/* A kind of square, or a thing on one, as a tile for another program. */
typedef struct {
  char *name;             /* The caller frees it. */
  const char *background; /* A picture to put under the sprite, or NULL. */
  LwSprite sprite;
} LwMapTile;

/* A new file for a level to name. All of it is borrowed. */
typedef struct {
  const LwLevel *level; /* It is linked, and has a file. */
  const char *path;     /* Of the new file, and absolute. */
  LwCommand *command;   /* To be filled with the change that makes the level name that file. */
} LwNewFile;

/* The table of a kind of file whose levels lead to each other, and may have drawn maps. */
typedef struct {
  const LwFormat *layout_format; /* of a drawn map */
  const char *layout_title;      /* This and the next are for the list of an export's targets. */
  const char *layout_summary;

  /* The text of a drawn map that is like @map. What it cannot hold is added to @losses. */
  char *(*write_layout)(const LwMap *map, LwTally *losses);
  /* Makes the level use that text, which is to be the new file, in place of its generator. */
  void (*use_layout)(LwNewFile file, const LwMap *map);
  /* The path of the layout that the linked @level uses, which it keeps; or NULL. */
  const char *(*find_layout)(const LwLevel *level);
  /* Gives the level an exit to a new level. Returns the text of that, which leads back. */
  char *(*add_linked_level)(LwNewFile file, GError **error);
} LwWorldBuilding;

struct LwGenerator {
  LwMap *(*generate)(const LwLevel *level, guint32 seed, GError **error);
  void (*draw_map)(const LwLevel *level, const LwMap *map, LwPainter *painter);
  /* Optional: what is on a square, in a few words. */
  char *(*describe_square)(const LwLevel *level, const LwMap *map, LwPoint square);

  LwMapTile (*square_tile)(const LwLevel *level, guint8 square);
  /* For a NULL @placed, it gives the tile of the start. */
  LwMapTile (*placed_tile)(const LwLevel *level, LwPlacedKind kind, const LwPlaced *placed);

  const LwWorldBuilding *world; /* optional */
};

/* Whether a level of @kind is shown as a generated map, and not as the grid that was painted. */
gboolean lw_kind_is_generated(const LwFileKind *kind);
/* Fails, with the reason, if @kind has no generator. */
gboolean lw_kind_check_generates(const LwFileKind *kind, GError **error);
LwMap *lw_kind_generate(const LwFileKind *kind, const LwLevel *level, guint32 seed, GError **error);

static inline const LwWorldBuilding *lw_kind_world_building(const LwFileKind *kind) {
  return kind->generator ? kind->generator->world : NULL;
}
