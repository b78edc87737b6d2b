/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An imported cave, made to fit a `maps` file. */
#include <glib/gi18n.h>

#include "engine/games/boulderdash/convert/convert.h"
#include "formats/boulderdash/maps-outline.h"

int lw_cave_replace(LwCave *cave, LwElement from, LwElement to) {
  int count = lw_cave_count(cave, from, from);
  for (int i = 0; i < cave->width * cave->height; i++)
    if (cave->cells[i] == from)
      cave->cells[i] = to;
  return count;
}

/* The one that suicide would take, or -1. */
static int find_start(const LwCave *cave) {
  int start = -1;
  for (int i = 0; i < cave->width * cave->height; i++)
    if (cave->cells[i] == LW_BD_START && (start < 0 || !cave->rules.first_player_is_active))
      start = i;
  return start;
}

/* How hard it is to get through: 0 for what moves or is dug, 1 for walls that a blast opens. */
static int hardness(LwElement element) {
  return element == LW_BD_STEEL ? 2 : element >= LW_BD_BRICK && element <= LW_BD_SLIME;
}

/* The exit nearest to @start by a way that is no harder than @limit, or -1. */
static int find_exit(const LwCave *cave, int start, int limit) {
  int count = cave->width * cave->height;
  g_autofree guint8 *reached = g_new0(guint8, count);
  g_autofree int *queue = g_new(int, count);
  queue[0] = start;
  reached[start] = TRUE;
  for (int next = 0, end = 1; next < end; next++) {
    int cell = queue[next];
    int x = cell % cave->width;
    if (cave->cells[cell] == LW_BD_EXIT)
      return cell;
    const int sides[] = {cell - cave->width, cell + cave->width, x > 0 ? cell - 1 : -1,
                         x < cave->width - 1 ? cell + 1 : -1};
    for (guint i = 0; i < G_N_ELEMENTS(sides); i++) {
      int side = sides[i];
      if (side >= 0 && side < count && !reached[side] && hardness(cave->cells[side]) <= limit) {
        reached[side] = TRUE;
        queue[end++] = side;
      }
    }
  }
  return -1;
}

/* Returns how many others there were. @kept may be -1. */
static int keep_one(LwCave *cave, LwElement element, int kept, LwElement instead) {
  int count = lw_cave_replace(cave, element, instead);
  if (kept >= 0)
    cave->cells[kept] = element;
  return count - 1;
}

static gboolean is_steel(const LwCave *cave, int first, int step, int count) {
  for (int i = 0; i < count; i++)
    if (cave->cells[first + i * step] != LW_BD_STEEL)
      return FALSE;
  return TRUE;
}

/* A stretch of columns or of rows. Its two ends are the walls, and may lie outside the cave. */
typedef struct {
  int first;
  int length;
} Stretch;

/* If the whole is too long, it keeps @start, and @exit too if it can. */
static Stretch choose_stretch(int length, gboolean begins_shut, gboolean ends_shut, int most,
                              int start, int exit) {
  Stretch whole = {begins_shut ? 0 : -1, length + !begins_shut + !ends_shut};
  if (whole.length <= most)
    return (Stretch){whole.first, MAX(whole.length, LW_MAPS_MIN_SIDE)};
  int first = CLAMP((start + exit - most + 1) / 2, start - most + 2, start - 1);
  return (Stretch){CLAMP(first, whole.first, whole.first + whole.length - most), most};
}

static LwCave *wall_in(const LwCave *cave, int start, int exit, const LwConverterJob *job) {
  int width = cave->width;
  int height = cave->height;
  gboolean left = is_steel(cave, 0, width, height);
  gboolean right = is_steel(cave, width - 1, width, height);
  gboolean top = is_steel(cave, 0, 1, width);
  gboolean bottom = is_steel(cave, (height - 1) * width, 1, width);
  Stretch across =
      choose_stretch(width, left, right, LW_MAPS_MAX_WIDTH, start % width, exit % width);
  Stretch down =
      choose_stretch(height, top, bottom, LW_MAPS_MAX_HEIGHT, start / width, exit / width);

  LwCave *fitted = lw_cave_new(across.length, down.length, 0);
  fitted->rules = cave->rules;
  fitted->look = cave->look;
  for (int y = 0; y < fitted->height; y++) {
    for (int x = 0; x < fitted->width; x++) {
      gboolean is_inside = x > 0 && y > 0 && x < fitted->width - 1 && y < fitted->height - 1 &&
                           across.first + x < width && down.first + y < height;
      fitted->cells[y * fitted->width + x] =
          is_inside ? cave->cells[(down.first + y) * width + across.first + x] : LW_BD_STEEL;
    }
  }
  int kept = fitted->width * fitted->height - lw_cave_count(fitted, LW_BD_STEEL, LW_BD_STEEL);
  lw_tally(job->losses, width * height - lw_cave_count(cave, LW_BD_STEEL, LW_BD_STEEL) - kept,
           _("Cell beyond the largest size, %d × %d"), LW_MAPS_MAX_WIDTH, LW_MAPS_MAX_HEIGHT);
  lw_tally(job->losses, !(left && right && top && bottom),
           _("Open border: the cave gets a wall round it"));
  return fitted;
}

static void replace_what_maps_lacks(LwCave *cave, LwTally *losses) {
  gboolean swapped = cave->rules.growing_walls_swapped;
  LwElement sideways = swapped ? LW_BD_VERTICAL_GROWING_WALL : LW_BD_GROWING_WALL;
  LwElement vertical = swapped ? LW_BD_GROWING_WALL : LW_BD_VERTICAL_GROWING_WALL;
  const struct {
    LwElement from;
    LwElement to;
    const char *what;
  } stand_ins[] = {
      {vertical, LW_BD_BRICK, _("Vertical growing wall, which becomes a wall")},
      {LW_BD_TWO_WAY_GROWING_WALL, sideways, _("Two-way growing wall, which grows only sideways")},
      {LW_BD_HIDDEN_EXIT, LW_BD_EXIT, _("Hidden exit, which becomes a plain exit")},
      {LW_BD_VOODOO, LW_BD_BRICK, _("Voodoo doll, which becomes a wall")},
      {LW_BD_GRAVESTONE, LW_BD_STEEL, _("Gravestone, which becomes a permanent wall")},
  };

  for (guint i = 0; i < G_N_ELEMENTS(stand_ins); i++)
    lw_tally(losses, lw_cave_replace(cave, stand_ins[i].from, stand_ins[i].to), "%s",
             stand_ins[i].what);
  lw_cave_replace(cave, sideways, LW_BD_GROWING_WALL);
  cave->rules.growing_walls_swapped = FALSE;
}

LwCave *lw_cave_fit(const LwCave *cave, const LwConverterJob *job) {
  g_autoptr(LwCave) copy = g_memdup2(cave, sizeof *cave + (gsize)cave->width * cave->height);
  replace_what_maps_lacks(copy, job->losses);

  int start = find_start(copy);
  int exit = -1;
  for (int limit = 0; exit < 0 && limit <= hardness(LW_BD_STEEL); limit++)
    exit = find_exit(copy, MAX(start, 0), limit);
  LwTally *losses = job->losses;
  lw_tally(losses, keep_one(copy, LW_BD_START, start, LW_BD_EMPTY),
           _("Extra start, which becomes an empty cell"));
  lw_tally(losses, keep_one(copy, LW_BD_EXIT, exit, LW_BD_STEEL),
           _("Extra exit, which becomes a permanent wall"));
  lw_tally(losses,
           lw_cave_replace(copy, LW_BD_FALLING_ROCK, LW_BD_ROCK) +
               lw_cave_replace(copy, LW_BD_FALLING_DIAMOND, LW_BD_DIAMOND),
           _("Falling rock or diamond, which starts at rest"));
  start = MAX(start, 0);
  return wall_in(copy, start, exit >= 0 ? exit : start, job);
}
