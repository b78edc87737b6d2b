/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/anemone/world.h"

#include <glib/gi18n.h>

#include "engine/games/anemone/rules/flow.h"
#include "engine/play/world-builder.h"
#include "formats/model/census.h"
#include "formats/text/array.h"
#include "formats/text/error.h"

const LwProperty lw_sea_switches[] = {
    {"calm", LW_PROPERTY_BOOLEAN, "false", N_("Calm Water"),
     .help = N_("The water does not drift, and the fish swim the same way every time")},
    {NULL},
};

/* An excerpt has at least this many cells a side. */
#define EXCERPT_SIDE 48

/* The number that each symbol stands for in a layer of the world. */
typedef struct {
  LwSymbolSet symbols; /* those whose number is not 0 */
  GArray *numbers;     /* guint16, up to the last such symbol */
} Code;

/* All that is gathered from a level before the size of its world is known. */
typedef struct {
  const LwLevel *level;
  LwSeaLegend legends[LW_SEA_N_GRIDS];
  Code codes[LW_SEA_N_GRIDS];
  GArray *routes;
  GArray *currents; /* LwSeaCurrent, for each entry of the legend that is one and has a symbol */
  GArray *strays;   /* LwSeaStray */
  GArray *outer_spikes; /* LwPoint */
} Draft;

struct LwSeaExcerpt {
  Draft draft;
  LwSeaWorld *world;
  gint64 cells_read; /* by all its moves so far */
};

LwSeaCurrent lw_sea_entry_current(const LwSeaEntry *entry) {
  return (LwSeaCurrent){entry->dx, entry->dy, (float)atan2(entry->dy, entry->dx),
                        (float)MIN(hypot(entry->dx, entry->dy), LW_SEA_STRONGEST_PICTURE)};
}

int lw_sea_entry_fixture(const LwSeaEntry *entry) {
  int look = entry->kind == LW_SEA_SPIKE ? LW_SEA_LOOK_SPIKE
                                         : LW_SEA_LOOK_GRASS + CLAMP(entry->count, 1, 3) - 1;
  return look * LW_SEA_FIXTURES_A_LOOK + (int)entry->direction;
}

/* Returns the fixture that @entry has in play. That is 0 unless it is a spike, or grass that the
 * game can draw. */
static int fixture_in_play(const LwSeaEntry *entry) {
  gboolean shows =
      entry->kind == LW_SEA_SPIKE || (entry->kind == LW_SEA_GRASS && !entry->odd_direction);
  return shows ? lw_sea_entry_fixture(entry) : 0;
}

static gboolean is_stray(const LwSeaEntry *entry) {
  return !isnan(entry->x) || !isnan(entry->y);
}

static LwVector place_of(const LwSeaEntry *entry, int x, int y) {
  return (LwVector){isnan(entry->x) ? x : CLAMP(entry->x, -LW_SEA_FAR, LW_SEA_FAR),
                    isnan(entry->y) ? y : CLAMP(entry->y, -LW_SEA_FAR, LW_SEA_FAR)};
}

/* The symbols of the entries of @kind, or with LW_SEA_NOTHING of all. */
static LwSymbolSet symbols_of(const LwSeaLegend *legend, LwSeaKind kind) {
  LwSymbolSet set = {{0}};
  for (guint i = 0; i < legend->entries->len; i++) {
    const LwSeaEntry *entry = &g_array_index(legend->entries, LwSeaEntry, i);
    if (entry->symbol && (kind == LW_SEA_NOTHING || entry->kind == kind))
      lw_symbol_set_add(&set, entry->symbol);
  }
  return set;
}

/* Steps in reading order through the cells that have an entry and may be @wanted. Start with *@x
 * at -1. */
static const LwSeaEntry *next_entry(const LwGrid *grid, const LwSeaLegend *legend,
                                    const LwSymbolSet *wanted, int *x, int *y) {
  while (lw_grid_find_next_of(grid, wanted, x, y)) {
    const LwSeaEntry *entry = lw_sea_legend_find(legend, lw_grid_get(grid, *x, *y));
    if (entry)
      return entry;
  }
  return NULL;
}

static void clear_route(gpointer data) {
  g_array_unref(((LwSeaRoute *)data)->waypoints);
}

GArray *lw_sea_find_routes(const LwLevel *level, const LwSeaLegend *legend) {
  GArray *routes = lw_array_new(sizeof(LwSeaRoute), clear_route);
  g_autofree GArray **waypoints = g_new0(GArray *, legend->entries->len + 1);
  int x = -1;
  int y = 0;
  LwSymbolSet fish = symbols_of(legend, LW_SEA_FISH);
  for (const LwSeaEntry *entry;
       (entry = next_entry(&level->grids[LW_SEA_ENTITIES], legend, &fish, &x, &y));) {
    if (entry->kind != LW_SEA_FISH)
      continue;
    GArray **own = &waypoints[entry - (const LwSeaEntry *)legend->entries->data];
    if (!*own) {
      *own = g_array_new(FALSE, FALSE, sizeof(LwVector));
      g_array_append_vals(routes, &(LwSeaRoute){entry, *own}, 1);
    }
    LwVector place = place_of(entry, x, y);
    g_array_append_val(*own, place);
  }
  return routes;
}

gboolean lw_sea_has_strays(const LwSeaLegend *legend) {
  for (guint i = 0; i < legend->entries->len; i++)
    if (is_stray(&g_array_index(legend->entries, LwSeaEntry, i)))
      return TRUE;
  return FALSE;
}

static void find_strays(Draft *draft, LwSeaGrid grid) {
  const LwSeaLegend *legend = &draft->legends[grid];
  if (!lw_sea_has_strays(legend))
    return;

  int x = -1;
  int y = 0;
  LwSymbolSet all = symbols_of(legend, LW_SEA_NOTHING);
  for (const LwSeaEntry *entry;
       (entry = next_entry(&draft->level->grids[grid], legend, &all, &x, &y));) {
    if ((entry->kind != LW_SEA_SPIKE && entry->kind != LW_SEA_GRASS) || !is_stray(entry))
      continue;
    g_array_set_size(draft->strays, draft->strays->len + 1);
    LwSeaStray *stray = &g_array_index(draft->strays, LwSeaStray, draft->strays->len - 1);
    stray->place = place_of(entry, x, y);
    stray->fixture = fixture_in_play(entry);
  }
}

static void find_outer_spikes(Draft *draft) {
  const LwLevel *level = draft->level;
  const LwRow *row = NULL;
  for (int y = 0; (row = lw_grid_row(&level->grids[LW_SEA_HAZARDS], y)); y++) {
    for (int x = y < level->height ? level->width : 0; x < row->length; x++) {
      const LwSeaEntry *entry = lw_sea_legend_find(&draft->legends[LW_SEA_HAZARDS], row->cells[x]);
      if (entry && entry->kind == LW_SEA_SPIKE && !is_stray(entry))
        g_array_append_vals(draft->outer_spikes, &(LwPoint){x, y}, 1);
    }
  }
}

static void set_code(Code *code, LwSymbol symbol, guint number) {
  if (!number)
    return;
  g_array_set_size(code->numbers, MAX(code->numbers->len, symbol + 1U));
  g_array_index(code->numbers, guint16, symbol) = number;
  lw_symbol_set_add(&code->symbols, symbol);
}

static guint16 number_of(const Code *code, LwSymbol symbol) {
  return symbol < code->numbers->len ? g_array_index(code->numbers, guint16, symbol) : 0;
}

/* Coding the currents also lists them in @draft. */
static void make_code(Draft *draft, LwSeaGrid grid) {
  Code *code = &draft->codes[grid];
  code->numbers = g_array_new(FALSE, TRUE, sizeof(guint16));
  if (grid == LW_SEA_LAYOUT) {
    set_code(code, LW_SEA_WALL, 1);
    return;
  }

  const GArray *entries = draft->legends[grid].entries;
  for (guint i = 0; i < entries->len; i++) {
    const LwSeaEntry *entry = &g_array_index(entries, LwSeaEntry, i);
    if (entry->symbol && entry->kind == LW_SEA_CURRENT) {
      LwSeaCurrent current = lw_sea_entry_current(entry);
      g_array_append_val(draft->currents, current);
      set_code(code, entry->symbol, draft->currents->len);
    } else if (entry->symbol && !is_stray(entry)) {
      set_code(code, entry->symbol, fixture_in_play(entry));
    }
  }
}

static LwWorldArray reserve_layer(LwSeaWorld *start, const Code *code) {
  gboolean is_used = lw_symbol_sets_meet(&code->symbols, &code->symbols);
  return lw_world_reserve(&start->header,
                          is_used ? (gsize)start->extent.width * start->extent.height : 0,
                          sizeof(guint16));
}

static void write_layer(LwSeaWorld *world, LwWorldArray layer, const Draft *draft,
                        LwSeaGrid index) {
  const LwGrid *grid = &draft->level->grids[index];
  const Code *code = &draft->codes[index];
  LwRect extent = world->extent;
  const LwRow *row = NULL;
  for (int y = 0; y < extent.height && (row = lw_grid_row(grid, extent.y + y)); y++) {
    if (!lw_symbol_sets_meet(&row->symbols, &code->symbols))
      continue;
    guint16 *cells = (guint16 *)lw_world_items(world, layer) + (gsize)y * extent.width;
    for (int x = 0, end = MIN(row->length - extent.x, extent.width); x < end; x++)
      cells[x] = number_of(code, row->cells[extent.x + x]);
  }
}

/* Of the currents that their entries send to one cell, the first counts. */
static void write_moved_currents(LwSeaWorld *world, const Draft *draft) {
  const Code *code = &draft->codes[LW_SEA_CURRENTS];
  LwRect extent = world->extent;
  const LwSeaLegend *legend = &draft->legends[LW_SEA_CURRENTS];
  const LwGrid *grid = &draft->level->grids[LW_SEA_CURRENTS];
  guint16 *cells = lw_world_items(world, world->current_layer);
  int x = -1;
  int y = 0;
  for (const LwSeaEntry *entry; (entry = next_entry(grid, legend, &code->symbols, &x, &y));) {
    LwVector place = place_of(entry, x, y);
    LwPoint cell = {lw_sea_cell(place.x), lw_sea_cell(place.y)};
    if (lw_rect_contains(extent, cell) && !lw_sea_current_at(world, cell.x, cell.y))
      cells[(cell.y - extent.y) * extent.width + cell.x - extent.x] =
          number_of(code, entry->symbol);
  }
}

/* Reserves each fish's waypoints too. Free the result with g_free(). */
static LwSeaPatrol *reserve_patrols(LwSeaWorld *start, const GArray *routes) {
  start->patrols = lw_world_reserve(&start->header, routes->len, sizeof(LwSeaPatrol));
  LwSeaPatrol *patrols = g_new0(LwSeaPatrol, routes->len);
  for (guint i = 0; i < routes->len; i++) {
    const LwSeaRoute *route = &g_array_index(routes, LwSeaRoute, i);
    patrols[i].waypoints =
        lw_world_reserve(&start->header, route->waypoints->len, sizeof(LwVector));
    patrols[i].symbol = route->entry->symbol;
    patrols[i].harmful = route->entry->harmful;
  }
  return patrols;
}

static gboolean find_last(const LwLevel *level, LwSymbol symbol, LwPoint *last) {
  gboolean found = FALSE;
  for (LwPoint cell = {-1, 0};
       lw_grid_find_next(&level->grids[LW_SEA_LAYOUT], symbol, &cell.x, &cell.y); found = TRUE)
    *last = cell;
  return found;
}

static double find_strongest_current(const Draft *draft) {
  const GArray *entries = draft->legends[LW_SEA_CURRENTS].entries;
  g_autoptr(LwCensus) census = lw_census_new_rough(&draft->level->grids[LW_SEA_CURRENTS]);
  double strongest = 0;
  for (guint i = 0; i < entries->len; i++) {
    const LwSeaEntry *entry = &g_array_index(entries, LwSeaEntry, i);
    if (entry->kind == LW_SEA_CURRENT && entry->symbol && lw_census_count(census, entry->symbol))
      strongest = MAX(strongest, hypot(entry->dx, entry->dy));
  }
  return strongest;
}

static void write_layers(LwSeaWorld *world, const Draft *draft) {
  write_layer(world, world->wall_layer, draft, LW_SEA_LAYOUT);
  if (lw_sea_has_strays(&draft->legends[LW_SEA_CURRENTS]))
    write_moved_currents(world, draft);
  else
    write_layer(world, world->current_layer, draft, LW_SEA_CURRENTS);
  write_layer(world, world->spike_layer, draft, LW_SEA_HAZARDS);
  write_layer(world, world->grass_layer, draft, LW_SEA_ENTITIES);
}

static LwSeaWorld *lay_out(const Draft *draft, const LwSetup *setup, LwRect extent) {
  const LwLevel *level = draft->level;
  LwSeaWorld start = {lw_world_header(sizeof start, setup, lw_sea_switches), .width = level->width,
                      .height = level->height, .start = setup->cell, .extent = extent};
  start.strongest_current = find_strongest_current(draft);
  start.has_goal = find_last(level, LW_SEA_GOAL, &start.goal);
  start.has_start = setup->from_cell || find_last(level, LW_SEA_START, &start.start);

  LwWorldHeader *header = &start.header;
  start.title = lw_world_reserve_text(header, level->title);
  start.wall_layer = reserve_layer(&start, &draft->codes[LW_SEA_LAYOUT]);
  start.current_layer = reserve_layer(&start, &draft->codes[LW_SEA_CURRENTS]);
  start.spike_layer = reserve_layer(&start, &draft->codes[LW_SEA_HAZARDS]);
  start.grass_layer = reserve_layer(&start, &draft->codes[LW_SEA_ENTITIES]);
  start.currents = lw_world_reserve(header, draft->currents->len, sizeof(LwSeaCurrent));
  start.strays = lw_world_reserve(header, draft->strays->len, sizeof(LwSeaStray));
  start.outer_spikes = lw_world_reserve(header, draft->outer_spikes->len, sizeof(LwPoint));

  g_autofree LwSeaPatrol *patrols = reserve_patrols(&start, draft->routes);
  if (!setup->picture_only) {
    start.ambient =
        lw_world_reserve(header, (gsize)level->width * level->height, sizeof(LwSeaFlow));
    start.flow_rows = lw_world_reserve(header, 3 * (gsize)level->width, sizeof(LwVector));
  }

  LwSeaWorld *world = lw_world_allocate(&start, sizeof start);
  lw_world_write(world, world->title, level->title, 1);
  write_layers(world, draft);

  lw_world_write(world, world->currents, draft->currents->data, sizeof(LwSeaCurrent));
  lw_world_write(world, world->strays, draft->strays->data, sizeof(LwSeaStray));
  lw_world_write(world, world->outer_spikes, draft->outer_spikes->data, sizeof(LwPoint));
  lw_world_write(world, world->patrols, patrols, sizeof *patrols);
  for (guint i = 0; i < draft->routes->len; i++)
    lw_world_write(world, patrols[i].waypoints,
                   g_array_index(draft->routes, LwSeaRoute, i).waypoints->data, sizeof(LwVector));
  return world;
}

static void draft_init(Draft *draft, const LwLevel *level) {
  *draft = (Draft){level, .currents = g_array_new(FALSE, FALSE, sizeof(LwSeaCurrent)),
                   .strays = g_array_new(FALSE, TRUE, sizeof(LwSeaStray)),
                   .outer_spikes = g_array_new(FALSE, FALSE, sizeof(LwPoint))};
  for (int grid = LW_SEA_CURRENTS; grid < LW_SEA_N_GRIDS; grid++)
    lw_sea_legend_init(&draft->legends[grid], level, grid);
  for (int grid = 0; grid < LW_SEA_N_GRIDS; grid++)
    make_code(draft, grid);

  find_strays(draft, LW_SEA_HAZARDS);
  find_strays(draft, LW_SEA_ENTITIES);
  find_outer_spikes(draft);
  draft->routes = lw_sea_find_routes(level, &draft->legends[LW_SEA_ENTITIES]);
}

static void draft_clear(Draft *draft) {
  g_array_unref(draft->routes);
  g_array_unref(draft->currents);
  g_array_unref(draft->strays);
  g_array_unref(draft->outer_spikes);
  for (int grid = 0; grid < LW_SEA_N_GRIDS; grid++)
    g_array_unref(draft->codes[grid].numbers);
  for (int grid = LW_SEA_CURRENTS; grid < LW_SEA_N_GRIDS; grid++)
    lw_sea_legend_clear(&draft->legends[grid]);
}

static LwRect whole_of(const LwLevel *level) {
  return (LwRect){0, 0, level->width, level->height};
}

/* The part of @cells, with @margin all round it, that lies in @level. It may be empty. */
static LwRect clip(const LwLevel *level, LwRect cells, int margin) {
  LwRect part = {.x = CLAMP(cells.x - margin, 0, level->width),
                 .y = CLAMP(cells.y - margin, 0, level->height)};
  part.width = CLAMP(cells.x + cells.width + margin, part.x, level->width) - part.x;
  part.height = CLAMP(cells.y + cells.height + margin, part.y, level->height) - part.y;
  return part;
}

LwSeaWorld *lw_sea_world_new(const LwLevel *level, const LwSetup *setup, GError **error) {
  /* A rock's picture depends on its neighbours. */
  gboolean is_partial = setup->picture_only && setup->in_view.width > 0;
  LwRect extent = is_partial ? clip(level, setup->in_view, 1) : whole_of(level);

  Draft draft;
  draft_init(&draft, level);
  g_autoptr(LwSeaWorld) world = lay_out(&draft, setup, extent);
  draft_clear(&draft);
  if (setup->picture_only)
    return g_steal_pointer(&world);

  if (!world->has_start) {
    lw_fail(error, LW_ERROR_INVALID, _("The level cannot be played: it has no player start"));
    return NULL;
  }
  if (setup->from_cell && lw_sea_is_solid(world, setup->cell.x, setup->cell.y)) {
    lw_fail(error, LW_ERROR_INVALID, _("The player cannot start inside a wall, at %d,%d"),
            setup->cell.x, setup->cell.y);
    return NULL;
  }

  lw_sea_prepare(world);
  return g_steal_pointer(&world);
}

LwSeaExcerpt *lw_sea_excerpt_new(const LwLevel *level) {
  LwSeaExcerpt *excerpt = g_new0(LwSeaExcerpt, 1);
  draft_init(&excerpt->draft, level);

  /* A current that its entry moves may come from anywhere, so then every cell has to be read. */
  LwRect corner = {0, 0, MIN(EXCERPT_SIDE, level->width), MIN(EXCERPT_SIDE, level->height)};
  gboolean needs_all = lw_sea_has_strays(&excerpt->draft.legends[LW_SEA_CURRENTS]);
  excerpt->world = lay_out(&excerpt->draft, &(LwSetup){.picture_only = TRUE},
                           needs_all ? whole_of(level) : corner);
  return excerpt;
}

void lw_sea_excerpt_free(LwSeaExcerpt *excerpt) {
  draft_clear(&excerpt->draft);
  g_free(excerpt->world);
  g_free(excerpt);
}

const LwSeaWorld *lw_sea_excerpt_get_world(const LwSeaExcerpt *excerpt) {
  return excerpt->world;
}

gboolean lw_sea_excerpt_is_blocked(const LwSeaExcerpt *excerpt, LwPoint cell) {
  const Draft *draft = &excerpt->draft;
  const LwGrid *grids = draft->level->grids;
  const LwRow *hazards = lw_grid_row(&grids[LW_SEA_HAZARDS], cell.y);
  return lw_grid_get(&grids[LW_SEA_LAYOUT], cell.x, cell.y) == LW_SEA_WALL ||
         (hazards && (guint)cell.x < (guint)hazards->length &&
          number_of(&draft->codes[LW_SEA_HAZARDS], hazards->cells[cell.x]));
}

static void erase_layer(LwSeaWorld *world, LwWorldArray layer) {
  memset(lw_world_items(world, layer), 0, layer.count * sizeof(guint16));
}

gboolean lw_sea_excerpt_cover(LwSeaExcerpt *excerpt, LwRect cells) {
  const LwLevel *level = excerpt->draft.level;
  LwSeaWorld *world = excerpt->world;
  LwRect *extent = &world->extent;
  LwRect wanted = clip(level, cells, 0);
  LwPoint last = {wanted.x + wanted.width - 1, wanted.y + wanted.height - 1};
  if (wanted.width == 0 || wanted.height == 0 ||
      (lw_rect_contains(*extent, (LwPoint){wanted.x, wanted.y}) && lw_rect_contains(*extent, last)))
    return FALSE;

  /* Once the moves have cost as much as the whole level would, it is cheaper to have that. */
  excerpt->cells_read += (gint64)extent->width * extent->height;
  if (wanted.width > extent->width || wanted.height > extent->height ||
      excerpt->cells_read > (gint64)level->width * level->height) {
    g_free(world);
    excerpt->world = lay_out(&excerpt->draft, &(LwSetup){.picture_only = TRUE}, whole_of(level));
    return TRUE;
  }

  extent->x = CLAMP(wanted.x - (extent->width - wanted.width) / 2, 0, level->width - extent->width);
  extent->y =
      CLAMP(wanted.y - (extent->height - wanted.height) / 2, 0, level->height - extent->height);
  erase_layer(world, world->wall_layer);
  erase_layer(world, world->current_layer);
  erase_layer(world, world->spike_layer);
  erase_layer(world, world->grass_layer);
  write_layers(world, &excerpt->draft);
  return TRUE;
}
