/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/dungen/rules.h"
#include "formats/text/array.h"

#define SANDBOX_LEAST_WIDTH 5
#define SANDBOX_LEAST_HEIGHT 3

static LwMap *make_room(int width, int height) {
  LwMap *map = lw_map_new(width, height, LW_DG_WALL, 1);
  for (int y = 1; y < height - 1; y++)
    for (int x = 1; x < width - 1; x++)
      *lw_map_square(map, x, y) = LW_DG_FLOOR;
  map->start = (LwPoint){width / 2, height / 2};
  return map;
}

static LwDgState *start(const LwDgWorld *world) {
  LwDgState *state = g_malloc0(lw_dg_state_size(world));
  lw_dg_start(world, state);
  return state;
}

static gint64 count_hits(gpointer data, LwScriptCall call, const gint64 *arguments, int line) {
  const LwDgActor *actor = data;
  LwDgCast *cast = actor->world->listener;
  LwPoint square;
  if (call == LW_CALL_HIT && lw_dg_target(actor, arguments, &square)) {
    int *damage = &cast->damage[square.y][square.x];
    gint64 sum = *damage + CLAMP(arguments[2], G_MININT, G_MAXINT);
    *damage = (int)CLAMP(sum, -G_MAXINT, G_MAXINT);
    cast->hits[square.y][square.x]++;
  } else if (call == LW_CALL_HIT) {
    cast->hits_outside++;
  }
  return lw_dg_host.call(data, call, arguments, line);
}

LwDgCast *lw_dg_try_spell(const LwLevel *level, guint spell, LwDgDirection direction,
                          gboolean crowded) {
  g_autoptr(LwMap) map = make_room(LW_DG_CAST_SIDE, LW_DG_CAST_SIDE);
  for (int y = 0; crowded && y < map->height; y++)
    for (int x = 0; x < map->width; x++)
      if (!lw_map_blocks(map, x, y) && !lw_point_equal((LwPoint){x, y}, map->start))
        lw_map_place(map, LW_PLACED_MONSTER, (LwPoint){x, y}, NULL, 0);

  LwDgCast *cast = g_new0(LwDgCast, 1);
  LwScriptHost host = {.get = lw_dg_host.get, .set = lw_dg_host.set, .call = count_hits};
  g_autoptr(LwDgWorld) world = lw_dg_world_new(level, map, &(LwSetup){.seed = 1});
  world->host = &host;
  world->listener = cast;
  g_autofree LwDgState *state = start(world);
  state->vitals.mana = MAX(state->vitals.mana, lw_dg_spell(world->spec, spell)->cost);
  cast->before = state->vitals;
  lw_dg_cast(world, state, spell, direction, &cast->error);
  cast->after = state->vitals;
  return cast;
}

void lw_dg_cast_free(LwDgCast *cast) {
  g_clear_error(&cast->error);
  g_free(cast);
}

static void add_note(LwDgSandbox *sandbox, LwDgNote note, const char *variable) {
  if (sandbox->notes->len == LW_DG_MAX_NOTES) {
    sandbox->notes_dropped++;
    return;
  }
  note.variable = g_strdup(variable);
  g_array_append_val(sandbox->notes, note);
}

static void clear_note(gpointer note) {
  g_free(((LwDgNote *)note)->variable);
}

static void note_variable(gpointer data, const char *name, gint64 value, int line) {
  const LwDgActor *actor = data;
  add_note(actor->world->listener, (LwDgNote){.line = line, .value = value}, name);
}

static gint64 note_action(gpointer data, LwScriptCall call, const gint64 *arguments, int line) {
  const LwDgActor *actor = data;
  LwPoint from = actor->monster->place;
  int hp = actor->state->vitals.hp;
  gint64 result = lw_dg_host.call(data, call, arguments, line);
  LwPoint to = actor->monster->place;
  add_note(actor->world->listener,
           (LwDgNote){.line = line,
                      .call = call,
                      .arguments = {arguments[0], arguments[1], arguments[2]},
                      .moved = {to.x - from.x, to.y - from.y},
                      .damage = hp - actor->state->vitals.hp},
           NULL);
  return result;
}

LwDgSandbox *lw_dg_sandbox_new(const LwLevel *level, guint type, int width, int height) {
  const LwDgSpec *spec = lw_dg_spec(level);
  width = MAX(width, SANDBOX_LEAST_WIDTH);
  height = MAX(height, SANDBOX_LEAST_HEIGHT);

  LwDgSandbox *sandbox = g_new(LwDgSandbox, 1);
  *sandbox = (LwDgSandbox){.level = lw_level_ref(level),
                           .map = make_room(width, height),
                           .type = type,
                           .behaviour = lw_dg_type(spec, type)->behaviour,
                           .player = {width / 4, height / 2},
                           .monster = {width - 1 - width / 4, height / 2},
                           .player_hp = spec->player.hp,
                           .monster_hp = lw_dg_type(spec, type)->hp,
                           .notes = lw_array_new(sizeof(LwDgNote), clear_note)};
  return sandbox;
}

void lw_dg_sandbox_free(LwDgSandbox *sandbox) {
  lw_level_unref(sandbox->level);
  lw_map_unref(sandbox->map);
  g_array_unref(sandbox->notes);
  g_clear_error(&sandbox->error);
  g_free(sandbox);
}

static void play_monster(LwDgSandbox *sandbox, const LwDgWorld *world, LwDgState *state) {
  LwDgMonster *monster = state->monsters;
  g_array_set_size(sandbox->notes, 0);
  sandbox->notes_dropped = 0;
  g_clear_error(&sandbox->error);
  sandbox->acted = state->n_monsters > 0 && monster->condition == LW_DG_ALIVE &&
                   lw_sight_sees(lw_dg_sight(world, state), monster->place);
  if (sandbox->acted)
    lw_dg_behave(world, state, monster, sandbox->behaviour, &sandbox->error);
  if (state->n_monsters > 0) {
    sandbox->monster = monster->place;
    sandbox->monster_hp = monster->hp;
  }
}

/* Each turn is set up afresh, since the sandbox's owner may have changed anything. */
gboolean lw_dg_sandbox_step(LwDgSandbox *sandbox, LwControl control) {
  if (sandbox->player_hp <= 0)
    return FALSE;
  g_autoptr(LwMap) map = make_room(sandbox->map->width, sandbox->map->height);
  memcpy(map->squares, sandbox->map->squares, (gsize)map->width * map->height);
  map->start = sandbox->player;
  if (sandbox->monster_hp > 0)
    lw_map_place(map, LW_PLACED_MONSTER, sandbox->monster, NULL, (int)sandbox->type);

  LwScriptHost host = {lw_dg_host.get, lw_dg_host.set, note_action, note_variable};
  g_autoptr(LwDgWorld) world = lw_dg_world_new(sandbox->level, map, &(LwSetup){.seed = 1});
  world->host = &host;
  world->listener = sandbox;
  g_autofree LwDgState *state = start(world);
  state->random = sandbox->random;
  state->vitals.hp = sandbox->player_hp;
  if (state->n_monsters > 0)
    state->monsters[0].hp = sandbox->monster_hp;

  if (control >= LW_CONTROL_LEFT && control <= LW_CONTROL_DOWN &&
      !lw_dg_walk(world, state, control - LW_CONTROL_LEFT))
    return FALSE;
  play_monster(sandbox, world, state);
  sandbox->player = state->player;
  sandbox->player_hp = state->vitals.hp;
  sandbox->random = state->random;
  sandbox->turns++;
  return TRUE;
}
