/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "engine/games/dungen/rules.h"

LwDgWorld *lw_dg_world_new(const LwLevel *level, const LwMap *first, const LwSetup *setup) {
  LwDgWorld *world = g_new(LwDgWorld, 1);
  *world = (LwDgWorld){.level = lw_level_ref(level),
                       .spec = lw_dg_spec(level),
                       .setup = *setup,
                       .most_monsters = first->placed[LW_PLACED_MONSTER]->len,
                       .plane_bytes = (gsize)first->width * first->height / 8 + 1,
                       .scene = g_new0(LwDgScene, 1),
                       .host = &lw_dg_host};
  world->setup.rules = NULL;
  world->scene->depth = 1;
  world->scene->map = lw_map_ref(first);
  return world;
}

void lw_dg_world_free(LwDgWorld *world) {
  lw_map_unref(world->scene->map);
  lw_sight_clear(&world->scene->sight);
  g_free(world->scene);
  lw_level_unref(world->level);
  g_free(world);
}

static gsize plane_offset(const LwDgWorld *world, LwDgPlane plane) {
  return offsetof(LwDgState, monsters) + world->most_monsters * sizeof(LwDgMonster) +
         plane * world->plane_bytes;
}

gsize lw_dg_state_size(const LwDgWorld *world) {
  return MAX(plane_offset(world, LW_DG_N_PLANES), sizeof(LwDgState));
}

const LwMap *lw_dg_map(const LwDgWorld *world, const LwDgState *state) {
  LwDgScene *scene = world->scene;
  if (scene->depth != state->depth) {
    guint32 seed = world->setup.seed;
    if (state->depth > 1)
      seed = (guint32)lw_mix((guint64)state->depth << 32 | seed);
    lw_map_unref(scene->map);
    /* What could be generated from one seed can be from any, and at the same size. */
    scene->map = lw_dg_generate(world->level, seed, NULL);
    scene->depth = state->depth;
    lw_sight_clear(&scene->sight);
    g_assert((gsize)scene->map->width * scene->map->height <= world->plane_bytes * 8);
  }
  return scene->map;
}

const LwSight *lw_dg_sight(const LwDgWorld *world, const LwDgState *state) {
  const LwMap *map = lw_dg_map(world, state);
  LwDgScene *scene = world->scene;
  if (!scene->sight.visible || !lw_point_equal(scene->eye, state->player)) {
    lw_sight_look(&scene->sight, map, state->player, world->spec->fov);
    scene->eye = state->player;
  }
  return &scene->sight;
}

static gsize bit_of(const LwDgWorld *world, const LwDgState *state, LwPoint square) {
  return (gsize)square.y * lw_dg_map(world, state)->width + square.x;
}

gboolean lw_dg_marked(const LwDgWorld *world, const LwDgState *state, LwDgPlane plane,
                      LwPoint square) {
  gsize bit = bit_of(world, state, square);
  return ((const guint8 *)state)[plane_offset(world, plane) + bit / 8] >> bit % 8 & 1;
}

void lw_dg_mark(const LwDgWorld *world, LwDgState *state, LwDgPlane plane, LwPoint square,
                gboolean on) {
  gsize bit = bit_of(world, state, square);
  guint8 *byte = (guint8 *)state + plane_offset(world, plane) + bit / 8;
  *byte = on ? *byte | 1U << bit % 8 : *byte & ~(1U << bit % 8);
}

void lw_dg_remember_sight(const LwDgWorld *world, LwDgState *state) {
  const LwSight *sight = lw_dg_sight(world, state);
  for (int y = sight->window.y; y < sight->window.y + sight->window.height; y++)
    for (int x = sight->window.x; x < sight->window.x + sight->window.width; x++)
      if (lw_sight_sees(sight, (LwPoint){x, y}))
        lw_dg_mark(world, state, LW_DG_REMEMBERED, (LwPoint){x, y}, TRUE);
}

static void enter(const LwDgWorld *world, LwDgState *state, int depth) {
  state->depth = depth;
  const LwMap *map = lw_dg_map(world, state);
  const GArray *placed = map->placed[LW_PLACED_MONSTER];
  memset((guint8 *)state + plane_offset(world, 0), 0, LW_DG_N_PLANES * world->plane_bytes);
  state->player = map->start;
  state->n_monsters = MIN(placed->len, world->most_monsters);

  for (guint i = 0; i < state->n_monsters; i++) {
    const LwPlaced *monster = &g_array_index(placed, LwPlaced, i);
    state->monsters[i] = (LwDgMonster){monster->place, monster->index,
                                       lw_dg_full_hp(world, state, monster->index), LW_DG_ALIVE};
    lw_dg_mark(world, state, LW_DG_OCCUPIED, monster->place, TRUE);
  }
  lw_dg_log(state, LW_DG_ARRIVED, 0, depth);
}

void lw_dg_start(const LwDgWorld *world, LwDgState *state) {
  const LwDgCreature *player = &world->spec->player;
  state->random = lw_mix(world->setup.seed);
  state->vitals = (LwDgVitals){player->hp, player->hp, player->mana};
  state->dead = player->hp <= 0;
  enter(world, state, 1);
  LwPoint cell = world->setup.cell;
  if (world->setup.from_cell && !lw_map_blocks(lw_dg_map(world, state), cell.x, cell.y) &&
      !lw_dg_marked(world, state, LW_DG_OCCUPIED, cell))
    state->player = cell;
  lw_dg_remember_sight(world, state);
}

void lw_dg_go_deeper(const LwDgWorld *world, LwDgState *state) {
  state->vitals.max_hp += LW_DG_DEEPER_MAX_HP;
  state->vitals.mana += LW_DG_DEEPER_MANA;
  lw_events_add(&state->step_events, LW_EVENT_ADVANCED, state->player);
  enter(world, state, state->depth + 1);
  lw_dg_remember_sight(world, state);
}
