/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/boulderdash/play.h"

#include <glib/gi18n.h>
#include <string.h>

#include "engine/games/boulderdash/boulderdash.h"
#include "formats/text/error.h"

/* It follows the automaton's state. */
typedef struct {
  LwTwister twister;
  gint64 gate_opened_ms;
  int heading;
  guint8 grids[]; /* the scene's `before`, and then its `came` */
} Show;

static Show *show_of(const LwCaveWorld *world, gconstpointer play) {
  return (Show *)((const char *)play + world->state_size);
}

static gboolean move_start(LwCave *cave, LwPoint to, GError **error) {
  guint8 *cell = lw_rect_contains((LwRect){0, 0, cave->width, cave->height}, to)
                     ? &cave->cells[to.y * cave->width + to.x]
                     : NULL;
  if (!cell || (*cell >= LW_BD_BRICK && *cell <= LW_BD_BLACKNESS) || *cell == LW_BD_EXIT)
    return lw_fail(error, LW_ERROR_INVALID, _("The player cannot start in a wall or in the exit"));
  for (int i = 0; i < cave->width * cave->height; i++)
    if (cave->cells[i] == LW_BD_START)
      cave->cells[i] = LW_BD_EMPTY;
  *cell = LW_BD_START;
  return TRUE;
}

gpointer lw_cave_play_new(const LwLevel *level, const LwSetup *setup, GError **error) {
  g_autoptr(LwCave) cave = lw_cave_build(level, setup->seed, error);
  if (!cave || (setup->from_cell && !move_start(cave, setup->cell, error)))
    return NULL;
  if (!setup->picture_only &&
      !memchr(cave->cells, LW_BD_START, (gsize)cave->width * cave->height)) {
    lw_fail(error, LW_ERROR_INVALID, _("The cave has no player start"));
    return NULL;
  }
  LwCaveWorld *world = lw_cave_world_new(g_steal_pointer(&cave));
  world->title = g_strdup(level->title);
  world->number = (int)g_ascii_strtoll(level->id, NULL, 10);
  world->carried_score = setup->carried.score;
  world->needs_player = !setup->picture_only;
  return world;
}

gsize lw_cave_play_size(gconstpointer fixed) {
  const LwCaveWorld *world = fixed;
  return world->state_size + sizeof(Show) + 2 * (gsize)world->n_cells;
}

void lw_cave_play_start(gconstpointer fixed, gpointer play, gconstpointer before) {
  const LwCaveWorld *world = fixed;
  Show *show = show_of(world, play);
  lw_cave_start(world, play);
  show->twister = world->cave->random;
  show->heading = -1;
  memcpy(show->grids, world->cave->cells, world->n_cells);
}

void lw_cave_play_step(gconstpointer fixed, gpointer play, LwInput input) {
  const LwCaveWorld *world = fixed;
  LwCaveState *state = play;
  Show *show = show_of(world, play);
  guint8 *came = show->grids + world->n_cells;
  memcpy(show->grids, state->cells, world->n_cells);
  memset(came, 0, world->n_cells);
  gboolean was_open = state->gate_open;
  lw_cave_tick(world, state, &(LwCaveDice){&show->twister, NULL}, input, came);
  show->heading = lw_cave_input_direction(input);
  if (!was_open)
    show->gate_opened_ms = state->played_ms;
}

static const char *cause_of(LwCaveDeath death) {
  static const char *const causes[] = {
      [LW_BD_UNHARMED] = N_("The player is in a row where nothing moves"),
      [LW_BD_CRUSHED_BY_ROCK] = N_("Crushed by a rock"),
      [LW_BD_CRUSHED_BY_DIAMOND] = N_("Crushed by a diamond"),
      [LW_BD_CRUSHED_BY_MONOLITH] = N_("Crushed by a monolith"),
      [LW_BD_CRUSHED_BY_TNT] = N_("Crushed by TNT"),
      [LW_BD_CAUGHT_BY_FIREFLY] = N_("Caught by a box"),
      [LW_BD_CAUGHT_BY_BUTTERFLY] = N_("Caught by a butterfly"),
      [LW_BD_BLOWN_UP] = N_("Caught in an explosion"),
      [LW_BD_NEVER_BORN] = N_("The start was blown up"),
      [LW_BD_GAVE_UP] = N_("Gave up"),
      [LW_BD_OUT_OF_TIME] = N_("Out of time"),
  };
  return causes[death];
}

/* Before the start signal, the requirement may still depend on the diamonds in the grid. */
static int count_needed(const LwCaveWorld *world, const LwCaveState *state) {
  int needed = state->required - state->diamonds;
  if (!state->started && needed <= 0 && !world->cave->rules.zero_needs_none)
    for (int cell = 0; cell < world->n_cells; cell++)
      needed += lw_cave_is_diamond(state->cells[cell]);
  return MAX(needed, 0);
}

void lw_cave_play_status(gconstpointer fixed, gconstpointer play, LwStatus *status) {
  const LwCaveWorld *world = fixed;
  const LwCaveState *state = play;
  LwPoint player = lw_cave_point(world, state->player);
  int score = (int)CLAMP(state->score, G_MININT, G_MAXINT);
  *status = (LwStatus){
      .outcome = state->outcome,
      .ticks = state->ticks,
      .seconds = (double)state->played_ms / 1000,
      .tick_seconds = state->tick_ms / 1000.0,
      .x = player.x,
      .y = player.y,
      .score = score,
      .sounds = state->sounds,
      .message = world->title,
      .cause = state->outcome == LW_OUTCOME_DIED ? cause_of(state->death) : NULL,
      .counters = {{NULL, N_("LEVEL"), world->number},
                   {NULL, N_("NEED"), count_needed(world, state)},
                   {NULL, N_("TIME"), lw_cave_seconds_left(world, state)},
                   {NULL, N_("SCORE"), score},
                   {"diamonds", NULL, state->diamonds}},
      .carried = {.score = score},
  };
}

void lw_cave_play_draw(gconstpointer fixed, gconstpointer play, double blend, LwPainter *painter) {
  const LwCaveWorld *world = fixed;
  const LwCaveState *state = play;
  const Show *show = show_of(world, play);
  double now_ms = (double)state->played_ms - (1 - blend) * state->tick_ms;
  double open_ms = MAX(now_ms - (double)show->gate_opened_ms + state->tick_ms, 0);
  LwCaveScene scene = {
      .cave = world->cave,
      .cells = state->cells,
      .before = show->grids,
      .came = show->grids + world->n_cells,
      .seconds = now_ms / 1000,
      .gate_seconds = state->gate_open ? open_ms / 1000 : -1,
      .magic_wall_active = state->magic == LW_MAGIC_ACTIVE,
      .heading = show->heading,
      .pushing = state->pushing,
  };
  lw_cave_draw_scene(&scene, blend, painter);
}
