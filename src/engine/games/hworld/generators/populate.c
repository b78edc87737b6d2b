/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Places monsters, items and traps. For each entry of the template's lists, the chance is rolled
 * once for every open square, which says how many there are. Each is then given a square, if
 * possible an empty one away from the start. Counting first means that no type loses any to
 * another, to the start or to an exit, unless the map has no square left for its kind.
 *
 * Each entry has a series of random numbers of its own, so a change to one chance leaves the
 * terrain and the other entries' counts alone. */
#include <math.h>

#include "engine/games/hworld/generators/generators.h"

#define TRIES 12       /* for a square with nothing at all on it */
#define START_MARGIN 4 /* steps that those tries keep from the start */
#define UNLISTED (-1)
#define PERCENT 100

/* The series of random numbers, other than those of the template's lists. */
enum { CHAINS = LW_N_PLACED_KINDS, RANDOM_BEINGS };

typedef struct {
  const LwHwSite *site;
  int rolled;                    /* how many squares are rolled for */
  GArray *squares;               /* LwPoint: the walkable ones, but for the start and the exits */
  guint8 *kinds;                 /* for each square of the map, a bit for each kind that is on it */
  guint full[LW_N_PLACED_KINDS]; /* how many of `squares`, from the first, have one of that kind */
  LwRandom random;
} Crowd;

int lw_hw_count_rolled_squares(const LwMap *map) {
  int count = 0;
  for (int i = 0; i < map->width * map->height; i++)
    count += !(map->squares[i] & LW_SQUARE_BLOCKS);
  return count;
}

static void begin_series(Crowd *crowd, int series, guint index) {
  crowd->random = lw_mix(lw_mix(crowd->site->random + series) + index);
}

/* Returns how many of the squares' rolls succeed. It is the same as rolling for each, but leaps
 * from one success to the next (a geometric distribution). */
static int count_successes(Crowd *crowd, int chance, int odds) {
  if (chance <= 0 || chance >= odds)
    return chance <= 0 ? 0 : crowd->rolled;

  double failure = log1p(-(double)chance / odds);
  int left = crowd->rolled;
  for (int count = 0;; count++) {
    double draw = (lw_random_below(&crowd->random, G_MAXINT) + 0.5) / G_MAXINT;
    left -= 1 + (int)(log(draw) / failure);
    if (left < 0)
      return count;
  }
}

static guint8 *kinds_at(const Crowd *crowd, LwPoint square) {
  return crowd->kinds + (gsize)square.y * crowd->site->map->width + square.x;
}

static void put(Crowd *crowd, LwPlacedKind kind, LwPoint square, const char *type, int index) {
  const LwHwTemplate *template = crowd->site->template;
  LwPlaced *placed = lw_map_place(crowd->site->map, kind, square, type, index);
  *kinds_at(crowd, square) |= 1 << kind;
  if (kind != LW_PLACED_ITEM)
    return;

  LwRandom random = lw_random_next(&crowd->random);
  gint64 level =
      (gint64) template->item_level + lw_random_below(&random, MAX(template->item_range, 0));
  placed->level = (int)MIN(level, G_MAXINT);
  while (placed->magic < template->magic_max &&
         lw_random_chance(&random, template->magic_chance, PERCENT))
    placed->magic++;
}

static gboolean has_space(Crowd *crowd, LwPlacedKind kind) {
  for (guint *full = &crowd->full[kind]; *full < crowd->squares->len; ++*full)
    if (!(*kinds_at(crowd, g_array_index(crowd->squares, LwPoint, *full)) & 1 << kind))
      return TRUE;
  return FALSE;
}

/* Puts one thing on a random square. In a crowded level it shares the square, though never with
 * one of its own kind. */
static void scatter(Crowd *crowd, LwPlacedKind kind, const char *type, int index) {
  if (!has_space(crowd, kind))
    return;

  LwPoint place = g_array_index(crowd->squares, LwPoint, crowd->full[kind]);
  LwRandom random = lw_random_next(&crowd->random);
  for (int i = 0; i < TRIES; i++) {
    LwPoint square =
        g_array_index(crowd->squares, LwPoint, lw_random_below(&random, (int)crowd->squares->len));
    guint8 kinds = *kinds_at(crowd, square);
    if (!(kinds & 1 << kind))
      place = square;
    if (!kinds && lw_point_distance(square, crowd->site->map->start) >= START_MARGIN)
      break;
  }

  put(crowd, kind, place, type, index);
}

static void roll_list(Crowd *crowd, LwPlacedKind kind, const GArray *list, int odds) {
  for (guint i = 0; i < list->len && has_space(crowd, kind); i++) {
    const LwHwSpawn *spawn = &g_array_index(list, LwHwSpawn, i);
    begin_series(crowd, kind, i);
    for (int left = spawn->type.text ? count_successes(crowd, spawn->chance, odds) : 0; left > 0;
         left--)
      scatter(crowd, kind, spawn->type.text, (int)i);
  }
}

/* Returns whether the being @id is a monster or an item. Without a definition, it is a monster
 * if the template lists it as one. */
static LwPlacedKind kind_of(const LwHwSite *site, const char *id) {
  const LwHwBeing *being = lw_hw_find_being(site->beings, id);
  const GArray *monsters = site->template->monsters;
  gboolean alive = being && being->alive;
  for (guint i = 0; !being && !alive && i < monsters->len; i++)
    alive = g_strcmp0(g_array_index(monsters, LwHwSpawn, i).type.text, id) == 0;
  return alive ? LW_PLACED_MONSTER : LW_PLACED_ITEM;
}

static void roll_chain(Crowd *crowd, const LwHwChain *chain, LwPoint square) {
  for (guint i = 0; i < chain->entries->len; i++) {
    const LwHwChainEntry *entry = &g_array_index(chain->entries, LwHwChainEntry, i);
    if (entry->ident && lw_random_chance(&crowd->random, entry->chance, PERCENT)) {
      put(crowd, kind_of(crowd->site, entry->ident), square, entry->ident, UNLISTED);
      return;
    }
  }
}

static void roll_chains(Crowd *crowd) {
  begin_series(crowd, CHAINS, 0);
  for (guint i = 0; i < crowd->squares->len; i++) {
    LwPoint square = g_array_index(crowd->squares, LwPoint, i);
    const LwHwChain *chain = lw_hw_chain_at(crowd->site, square);
    if (chain)
      roll_chain(crowd, chain, square);
  }
}

static void add_types(GPtrArray *ids, const GArray *list) {
  for (guint i = 0; i < list->len; i++)
    if (g_array_index(list, LwHwSpawn, i).type.text)
      g_ptr_array_add(ids, g_array_index(list, LwHwSpawn, i).type.text);
}

/* The template's monsters and items, or if it has none, the module's beings up to its level. */
static GPtrArray *list_random_beings(const LwHwSite *site) {
  const LwHwTemplate *template = site->template;
  GPtrArray *ids = g_ptr_array_new();
  add_types(ids, template->monsters);
  add_types(ids, template->items);
  if (ids->len > 0 || !site->beings)
    return ids;

  for (guint i = 0; i < site->beings->beings->len; i++) {
    const LwHwBeing *being = &g_array_index(site->beings->beings, LwHwBeing, i);
    if (being->level < (gint64) template->item_level + MAX(template->item_range, 1))
      g_ptr_array_add(ids, being->id);
  }
  return ids;
}

static void roll_random_beings(Crowd *crowd) {
  g_autoptr(GPtrArray) ids = list_random_beings(crowd->site);
  begin_series(crowd, RANDOM_BEINGS, 0);
  int count = count_successes(crowd, crowd->site->template->random_chance, LW_HW_TRAP_ODDS);
  for (int i = 0; i < count && ids->len > 0; i++) {
    const char *id = ids->pdata[lw_random_below(&crowd->random, (int)ids->len)];
    scatter(crowd, kind_of(crowd->site, id), id, UNLISTED);
  }
}

void lw_hw_populate(LwHwSite *site) {
  const LwMap *map = site->map;
  const LwHwTemplate *template = site->template;
  g_autoptr(GArray) squares = lw_map_free_squares(map, lw_map_bounds(map));
  g_autofree guint8 *kinds = g_malloc0((gsize)map->width * map->height);
  Crowd crowd = {site, lw_hw_count_rolled_squares(map), squares, .kinds = kinds};

  if (site->layout)
    roll_chains(&crowd);
  roll_list(&crowd, LW_PLACED_MONSTER, template->monsters, LW_HW_SPAWN_ODDS);
  roll_list(&crowd, LW_PLACED_ITEM, template->items, LW_HW_SPAWN_ODDS);
  roll_list(&crowd, LW_PLACED_TRAP, template->traps, LW_HW_TRAP_ODDS);
  if (template->type == LW_HW_FILE)
    roll_random_beings(&crowd);
}
