/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How many ticks a second the automaton plays in caves of 40 × 22, with a player who runs about. */
#include <stdio.h>
#include <string.h>

#include "engine/games/boulderdash/world.h"
#include "formats/boulderdash/maps.h"

#define WIDTH 40
#define HEIGHT 22
#define GAMES 400
#define TICKS_A_GAME 500

/* The rest of a cave is dirt. */
typedef struct {
  const char *title;
  guint8 percent[LW_BD_N_ELEMENTS];
} Recipe;

static const Recipe recipes[] = {
    {"rocks and diamonds", {[LW_BD_EMPTY] = 20, [LW_BD_ROCK] = 20, [LW_BD_DIAMOND] = 4}},
    {"with 30 flies",
     {[LW_BD_EMPTY] = 25, [LW_BD_ROCK] = 12, [LW_BD_FIREFLY] = 2, [LW_BD_BUTTERFLY] = 2}},
    {"with amoeba and slime",
     {[LW_BD_EMPTY] = 10, [LW_BD_ROCK] = 15, [LW_BD_AMOEBA] = 1, [LW_BD_SLIME] = 5}},
};

static guint8 choose(const Recipe *recipe, LwTwister *random) {
  int lot = (int)lw_twister_below(random, 100);
  for (int element = 0; element < LW_BD_N_ELEMENTS; element++) {
    lot -= recipe->percent[element];
    if (lot < 0)
      return (guint8)element;
  }
  return LW_BD_DIRT;
}

static LwCave *make_cave(const Recipe *recipe, guint32 seed) {
  LwCave *cave = lw_cave_new(WIDTH, HEIGHT, seed);
  cave->rules = lw_maps_rules;
  cave->rules.time = TICKS_A_GAME;
  memset(cave->cells, LW_BD_STEEL, (gsize)WIDTH * HEIGHT);
  for (int y = 1; y < HEIGHT - 1; y++)
    for (int x = 1; x < WIDTH - 1; x++)
      cave->cells[y * WIDTH + x] = choose(recipe, &cave->random);
  cave->cells[WIDTH + WIDTH / 2] = LW_BD_START;
  return cave;
}

/* In microseconds. The cave plays on if the player dies. */
static gint64 time_game(const Recipe *recipe, guint32 seed) {
  g_autoptr(LwCaveWorld) world = lw_cave_world_new(make_cave(recipe, seed));
  g_autofree LwCaveState *state = g_malloc0(world->state_size);
  LwTwister twister = world->cave.random;
  lw_cave_start(world, state);
  gint64 start = g_get_monotonic_time();
  LwInput input = LW_BD_WAIT;
  for (int tick = 0; tick < TICKS_A_GAME; tick++) {
    if (tick % 4 == 0)
      input = (LwInput)(LW_BD_STEP + lw_twister_below(&twister, LW_BD_N_DIRECTIONS));
    lw_cave_tick(world, state, &(LwCaveDice){.twister = &twister}, input, NULL);
  }
  return g_get_monotonic_time() - start;
}

int main(void) {
  for (gsize i = 0; i < G_N_ELEMENTS(recipes); i++) {
    gint64 time = 0;
    for (guint32 seed = 1; seed <= GAMES; seed++)
      time += time_game(&recipes[i], seed);
    printf("%-22s %9.0f ticks a second\n", recipes[i].title,
           (double)GAMES * TICKS_A_GAME * G_USEC_PER_SEC / (double)time);
  }
  return 0;
}
