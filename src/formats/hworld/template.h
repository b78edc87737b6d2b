/* SPDX-License-Identifier: GPL-3.0-or-later */
/* H-World's level templates (`.props`) and its definitions of beings (`.sects`). Reading one hardly
 * ever fails: what is wrong is listed among its faults and has its default instead.
 *
 * Their levels have no grid. Properties are set by the names in the file, such as `magic.max` and
 * `exit[0].level`. Setting one in the entry after a list's last adds that entry, and removing
 * `exit[0]` removes one; both keep the count and the numbering right. An exit that a layout can
 * draw as a digit never changes its number: one that is removed before it is left vacant. */
#pragma once

#include "formats/model/fault.h"
#include "formats/model/format.h"

#define LW_HW_SPAWN_ODDS 100000 /* of monsters and items, for each square */
#define LW_HW_TRAP_ODDS 10000   /* and of `random_chance` */
#define LW_HW_MIN_SIDE 8        /* of a generated level */
#define LW_HW_MAX_SIDE 2048
#define LW_HW_NO_IMAGE (-1)

/* All three of H-World's formats are called `hworld`. */
extern const LwFormat lw_props_format, lw_sects_format;

typedef enum {
  LW_HW_FOREST,
  LW_HW_HOUSE,
  LW_HW_CAVE,
  LW_HW_ROOMS,
  LW_HW_FILE,
  LW_HW_NO_TYPE
} LwHwType;

/* A text that names something else. */
typedef struct {
  char *text; /* NULL if it is not given */
  LwSpan span;
} LwHwName;

typedef struct {
  LwHwName level;
  int image; /* or LW_HW_NO_IMAGE */
} LwHwExit;

typedef struct {
  LwHwName type;
  int chance;
} LwHwSpawn;

typedef struct {
  LwHwType type;
  int width;
  int height;
  int item_level;
  int item_range;
  int magic_max;
  int magic_chance; /* percent */
  int unseen;       /* image numbers, as is town_road */
  int floor;
  GArray *exits;    /* LwHwExit; an index in any of these lists is the one in the file */
  GArray *monsters; /* LwHwSpawn, as are the next two */
  GArray *items;
  GArray *traps;
  GArray *images; /* LwHwName */

  int offset_x; /* forest */
  int offset_y;
  int towns;
  int town_road;
  int floors; /* house */
  LwHwName wall;
  LwHwName column;
  LwHwName chamber;
  int density;   /* cave */
  int rooms;     /* rooms */
  LwHwName file; /* file */
  int random_chance;

  GArray *faults; /* LwFault */
} LwHwTemplate;

static inline const LwHwTemplate *lw_hw_template(const LwLevel *level) {
  return level->model;
}

/* Whether this exit names nothing and only keeps the numbers of those after it. */
gboolean lw_hw_exit_is_vacant(const LwHwTemplate *template, int index);

/* @count dice of @sides sides, and @bonus. */
typedef struct {
  int count;
  int sides;
  int bonus;
} LwHwDice;

/* A monster or an item. */
typedef struct {
  char *id;
  char *name; /* its id if it has none */
  LwSpan span;
  int image; /* or LW_HW_NO_IMAGE */
  int level;
  gboolean alive;
  LwHwDice hp;
  int hit_chance; /* percent */
  GArray *damage; /* LwHwDice, of all its attacks */
} LwHwBeing;

typedef struct {
  GArray *beings; /* LwHwBeing */
  GArray *faults;
} LwHwSections;

static inline const LwHwSections *lw_hw_sections(const LwLevel *level) {
  return level->model;
}

/* Returns the being called @id, or NULL if there is none or @sections is NULL. */
const LwHwBeing *lw_hw_find_being(const LwHwSections *sections, const char *id);
