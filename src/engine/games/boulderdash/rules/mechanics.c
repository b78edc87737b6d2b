/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/boulderdash/rules/mechanics.h"

#include "engine/games/boulderdash/rules/automaton.h"
#include "engine/games/boulderdash/rules/picture.h"
#include "engine/games/boulderdash/rules/words.h"
#include "formats/boulderdash/recipe.h"

/* It follows the automaton's state. */
typedef struct {
  LwTwister twister;
  int64_t gate_opened_ms;
  int heading;
  LwEvents events;
  uint8_t grids[]; /* the scene's `before`, and then its `came` */
} Show;

static Show *show_of(const LwCaveWorld *world, const void *play) {
  return (Show *)((const char *)play + world->state_size);
}

static bool has_start(const LwCaveWorld *world) {
  for (int cell = 0; cell < world->n_cells; cell++)
    if (world->cave.cells[cell] == LW_BD_START)
      return true;
  return false;
}

static void prepare(void *fixed) {
  LwCaveWorld *world = fixed;
  lw_twister_start(&world->cave.random, world->header.seed);
  if (world->recipe.count == 0)
    return;

  bool is_built = lw_cave_recipe_follow(lw_world_items(world, world->recipe), &world->cave);
  world->header.is_unplayable = !is_built || (world->needs_player && !has_start(world));
  world->animation_work = lw_cave_count_animation_work(world);
}

static size_t state_size(const void *fixed) {
  const LwCaveWorld *world = fixed;
  return world->state_size + sizeof(Show) + 2 * (size_t)world->n_cells;
}

static void start(const void *fixed, void *play, const void *before) {
  const LwCaveWorld *world = fixed;
  Show *show = show_of(world, play);
  lw_cave_start(world, play);
  show->twister = world->cave.random;
  show->heading = -1;
  memcpy(show->grids, world->cave.cells, world->n_cells);
}

static void step(const void *fixed, void *play, LwInput input) {
  const LwCaveWorld *world = fixed;
  LwCaveState *state = play;
  Show *show = show_of(world, play);
  uint8_t *came = show->grids + world->n_cells;
  memcpy(show->grids, state->cells, world->n_cells);
  memset(came, 0, world->n_cells);
  lw_events_clear(&show->events);

  bool was_open = state->gate_open;
  lw_cave_tick(world, state, &(LwCaveDice){.twister = &show->twister}, input,
               &(LwCaveWatcher){came, &show->events});

  show->heading = lw_cave_input_direction(input);
  if (state->gate_open && !was_open) {
    show->gate_opened_ms = state->played_ms;
    lw_events_add(&show->events, LW_EVENT_ADVANCED, lw_cave_point(world, state->player));
  }
}

static const char *cause_of(const LwCaveWorld *world, LwCaveDeath death) {
  if (death == LW_BD_CAUGHT_BY_FIREFLY && world->says_firefly)
    return N_("Caught by a firefly");

  static const char *const causes[] = {
      [LW_BD_UNHARMED] = N_("The player is in a row where nothing moves"),
      [LW_BD_CRUSHED_BY_ROCK] = N_("Crushed by a rock"),
      [LW_BD_CRUSHED_BY_DIAMOND] = N_("Crushed by a diamond"),
      [LW_BD_CRUSHED_BY_MONOLITH] = N_("Crushed by a monolith"),
      [LW_BD_CRUSHED_BY_TNT] = N_("Crushed by TNT"),
      [LW_BD_CAUGHT_BY_FIREFLY] = N_("Caught by a box"),
      [LW_BD_CAUGHT_BY_BUTTERFLY] = N_("Caught by a butterfly"),
      [LW_BD_BLOWN_UP] = N_("Caught in an explosion"),
      [LW_BD_WALLED_IN] = N_("Walled in beside a crushed voodoo doll"),
      [LW_BD_LOST_VOODOO] = N_("The voodoo doll was hurt"),
      [LW_BD_NEVER_BORN] = N_("The start was blown up"),
      [LW_BD_GAVE_UP] = N_("Gave up"),
      [LW_BD_OUT_OF_TIME] = N_("Out of time"),
  };
  return causes[death];
}

/* Before the start signal, the requirement may still depend on the diamonds in the grid. */
static int count_needed(const LwCaveWorld *world, const LwCaveState *state) {
  int needed = state->required - state->diamonds;
  if (!state->started && needed <= 0 && !world->cave.rules.zero_needs_none)
    for (int cell = 0; cell < world->n_cells; cell++)
      needed += lw_cave_is_diamond(state->cells[cell]);
  return MAX(needed, 0);
}

static void get_status(const void *fixed, const void *play, LwStatus *status) {
  const LwCaveWorld *world = fixed;
  const LwCaveState *state = play;
  LwPoint player = lw_cave_point(world, state->player);
  int score = (int)CLAMP(state->score, INT32_MIN, INT32_MAX);
  *status = (LwStatus){
      .outcome = state->outcome,
      .ticks = state->ticks,
      .seconds = (double)state->played_ms / 1000,
      .tick_seconds = state->tick_ms / 1000.0,
      .x = player.x,
      .y = player.y,
      .score = score,
      .message = lw_world_items(world, world->title),
      .cause = state->outcome == LW_OUTCOME_DIED ? cause_of(world, state->death) : NULL,
      .counters = {{NULL, N_("LEVEL"), world->number},
                   {NULL, N_("NEED"), count_needed(world, state)},
                   {NULL, N_("TIME"), lw_cave_seconds_left(world, state)},
                   {NULL, N_("SCORE"), score},
                   {"diamonds", NULL, state->diamonds}},
      .carried = {.score = score},
      .events = show_of(world, play)->events,
  };
}

static void draw(const void *fixed, const void *play, double blend, LwDrawing *drawing) {
  const LwCaveWorld *world = fixed;
  const LwCaveState *state = play;
  const Show *show = show_of(world, play);
  double now_ms = (double)state->played_ms - (1 - blend) * state->tick_ms;
  double open_ms = MAX(now_ms - (double)show->gate_opened_ms + state->tick_ms, 0);
  LwCaveScene scene = {
      .cave = &world->cave,
      .cells = state->cells,
      .before = show->grids,
      .came = show->grids + world->n_cells,
      .seconds = now_ms / 1000,
      .gate_seconds = state->gate_open ? open_ms / 1000 : -1,
      .magic_wall_active = state->magic == LW_MAGIC_ACTIVE,
      .heading = show->heading,
      .pushing = state->pushing,
  };
  lw_cave_draw_scene(&scene, blend, drawing);
}

const LwMechanics lw_cave_mechanics = {
    .prepare = prepare,
    .state_size = state_size,
    .start = start,
    .step = step,
    .status = get_status,
    .read_word = lw_cave_read_word,
    .draw = draw,
};
