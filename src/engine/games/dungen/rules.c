/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/dungen/rules.h"

#include "formats/text/error.h"

int lw_dg_find_spell(const LwDgSpec *spec, gunichar key) {
  for (guint i = 0; i < spec->spells->len; i++)
    if (lw_dg_spell(spec, i)->key == g_unichar_tolower(key))
      return (int)i;
  return -1;
}

static void eat_corpses(const LwDgWorld *world, LwDgState *state) {
  LwDgVitals *vitals = &state->vitals;
  for (LwDgMonster *monster = state->monsters; monster < state->monsters + state->n_monsters;
       monster++) {
    if (monster->condition != LW_DG_CORPSE || !lw_point_equal(monster->place, state->player))
      continue;
    int gain = MIN(world->spec->health_boost, MAX(vitals->max_hp - vitals->hp, 0));
    vitals->hp += gain;
    monster->condition = LW_DG_GONE;
    lw_events_add(&state->step_events, LW_EVENT_TOOK, state->player);
    lw_dg_log(state, LW_DG_ATE, monster->type, gain);
  }
}

gboolean lw_dg_walk(const LwDgWorld *world, LwDgState *state, LwDgDirection direction) {
  LwPoint next = lw_point_beside(state->player, direction);
  if (lw_map_blocks(lw_dg_map(world, state), next.x, next.y))
    return FALSE;
  LwDgMonster *monster = lw_dg_monster_at(world, state, next);
  if (monster) {
    lw_dg_attack_monster(world, state, monster);
    return TRUE;
  }
  state->player = next;
  eat_corpses(world, state);
  lw_dg_remember_sight(world, state);
  return TRUE;
}

gboolean lw_dg_cast(const LwDgWorld *world, LwDgState *state, guint spell, LwDgDirection direction,
                    GError **error) {
  const LwDgSpell *cast = lw_dg_spell(world->spec, spell);
  LwDgActor actor = {world, state, .direction = cast->directional ? direction : LW_DG_RIGHT};
  lw_dg_log(state, LW_DG_CAST, spell, 0);
  lw_events_add(&state->step_events, LW_EVENT_CAST, state->player);
  gboolean finished = !cast->script || lw_script_run(cast->script, world->host, &actor, error);
  state->vitals.mana -= cast->cost;
  return finished;
}

gboolean lw_dg_behave(const LwDgWorld *world, LwDgState *state, LwDgMonster *monster,
                      guint behaviour, GError **error) {
  const LwScript *script = g_array_index(world->spec->behaviours, LwDgBehaviour, behaviour).script;
  LwDgActor actor = {world, state, .monster = monster};
  return !script || lw_script_run(script, world->host, &actor, error);
}

static void note_error(LwDgState *state, const GError *error) {
  state->error_line = lw_error_place(error).line;
  g_autofree char *text = g_strdup_printf(_("Line %d: %s"), state->error_line, error->message);
  const char *whole_characters_end = NULL;
  g_utf8_validate(text, (gssize)MIN(strlen(text), LW_DG_ERROR_BYTES - 1), &whole_characters_end);
  g_strlcpy(state->error, text, whole_characters_end - text + 1);
  lw_dg_log(state, LW_DG_STOPPED, 0, state->error_line);
}

static void run_monsters(const LwDgWorld *world, LwDgState *state) {
  const LwSight *sight = lw_dg_sight(world, state);
  for (guint i = 0; i < state->n_monsters && !state->dead; i++) {
    LwDgMonster *monster = &state->monsters[i];
    g_autoptr(GError) error = NULL;
    if (monster->condition == LW_DG_ALIVE && lw_sight_sees(sight, monster->place) &&
        !lw_dg_behave(world, state, monster, lw_dg_type(world->spec, monster->type)->behaviour,
                      &error))
      note_error(state, error);
  }
}

static void end_turn(const LwDgWorld *world, LwDgState *state) {
  state->turns++;
  run_monsters(world, state);
}

static void take_step(const LwDgWorld *world, LwDgState *state, LwDgDirection direction) {
  LwPoint before = state->player;
  if (!lw_dg_walk(world, state, direction))
    return;
  const GArray *exits = lw_dg_map(world, state)->placed[LW_PLACED_EXIT];
  if (exits->len > 0 && !lw_point_equal(state->player, before) &&
      lw_point_equal(state->player, g_array_index(exits, LwPlaced, 0).place)) {
    state->turns++;
    lw_dg_go_deeper(world, state);
  } else {
    end_turn(world, state);
  }
}

static void cast_for_turn(const LwDgWorld *world, LwDgState *state, guint spell,
                          LwDgDirection direction) {
  g_autoptr(GError) error = NULL;
  if (!lw_dg_cast(world, state, spell, direction, &error))
    note_error(state, error);
  end_turn(world, state);
}

static void choose_spell(const LwDgWorld *world, LwDgState *state, int index) {
  guint aim = state->aim;
  state->aim = 0;
  state->spelt = 0;
  if (index < 0 || index >= (int)world->spec->spells->len)
    return;
  const LwDgSpell *spell = lw_dg_spell(world->spec, index);
  if (spell->cost > state->vitals.mana)
    lw_dg_log(state, LW_DG_TOO_COSTLY, index, spell->cost);
  else if (spell->directional && !aim)
    state->asking = index + 1;
  else
    cast_for_turn(world, state, index, aim ? aim - 1 : LW_DG_RIGHT);
}

void lw_dg_step(const LwDgWorld *world, LwDgState *state, LwInput input) {
  gboolean is_direction = input >= LW_DG_WALK && input < LW_DG_AIM;
  guint asking = state->asking;
  state->asking = 0;
  lw_events_clear(&state->step_events);
  state->n_strikes = 0;
  if (asking) {
    if (is_direction)
      cast_for_turn(world, state, asking - 1, input - LW_DG_WALK);
  } else if (input == LW_DG_WAIT) {
    end_turn(world, state);
  } else if (is_direction) {
    take_step(world, state, input - LW_DG_WALK);
  } else if (input < LW_DG_CANCEL) {
    state->aim = input - LW_DG_AIM + 1;
  } else if (input >= LW_DG_NTH_SPELL) {
    choose_spell(world, state, input - LW_DG_NTH_SPELL);
  } else if (input >= LW_DG_KEY_DIGIT) {
    state->spelt = state->spelt << LW_DG_DIGIT_BITS | (input - LW_DG_KEY_DIGIT);
  } else if (input != LW_DG_CANCEL) {
    choose_spell(world, state,
                 lw_dg_find_spell(world->spec, input == LW_DG_SPELT_KEY ? state->spelt : input));
  }
}
