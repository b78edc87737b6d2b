/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/dungen/rules.h"
#include "engine/generate/generator.h"
#include "engine/play/moves.h"
#include "formats/text/error.h"

#define DIRECTION_LETTERS "lrud"
#define KEY_DIGITS 6

static gboolean is_plain_key(gunichar key) {
  return key >= '!' && key <= '~';
}

/* The LwDgDirection for @letter, or -1. */
static int read_direction(char letter) {
  const char *found = letter ? strchr(DIRECTION_LETTERS, g_ascii_tolower(letter)) : NULL;
  return found ? (int)(found - DIRECTION_LETTERS) : -1;
}

/* Adds the inputs of the move that @word starts with, and returns the rest; or NULL. */
static const char *read_token(const char *word, GByteArray *move) {
  if (word[0] != '!') {
    int direction = read_direction(word[0]);
    g_byte_array_append(move, &(LwInput){direction < 0 ? LW_DG_WAIT : LW_DG_WALK + direction}, 1);
    return direction >= 0 || word[0] == '.' ? word + 1 : NULL;
  }
  if (!word[1] || !g_utf8_validate(word, -1, NULL))
    return NULL;

  gunichar key = g_utf8_get_char(word + 1);
  const char *rest = g_utf8_next_char(word + 1);
  int direction = rest[0] == ':' ? read_direction(rest[1]) : LW_DG_RIGHT;
  if (direction < 0)
    return NULL;
  g_byte_array_append(move, &(LwInput){LW_DG_AIM + direction}, 1);
  for (int i = KEY_DIGITS; !is_plain_key(key) && i-- > 0;) {
    LwInput digit = LW_DG_KEY_DIGIT + (key >> i * LW_DG_DIGIT_BITS) % (1U << LW_DG_DIGIT_BITS);
    g_byte_array_append(move, &digit, 1);
  }
  g_byte_array_append(move, &(LwInput){is_plain_key(key) ? key : LW_DG_SPELT_KEY}, 1);
  return rest[0] == ':' ? rest + 2 : rest;
}

static gboolean read_move(const char *word, GByteArray *inputs, GError **error) {
  g_autoptr(GByteArray) move = g_byte_array_new();
  const char *rest = read_token(word, move);
  if (!rest || rest[strspn(rest, "0123456789")]) {
    g_autofree char *shown = g_utf8_make_valid(word, -1);
    return lw_fail(error, LW_ERROR_INVALID,
                   _("“%s” is not a move; separate moves with spaces, each one of . l r u d, or a "
                     "spell such as !k or !k:u, with an optional count"),
                   shown);
  }

  guint64 count = rest[0] ? g_ascii_strtoull(rest, NULL, 10) : 1;
  if (count > (LW_MAX_MOVES - inputs->len) / move->len)
    return lw_fail(error, LW_ERROR_TOO_BIG, _("There are more than %d moves"), LW_MAX_MOVES);
  for (guint64 i = 0; i < count; i++)
    g_byte_array_append(inputs, move->data, move->len);
  return TRUE;
}

static gpointer world_new(const LwLevel *level, const LwSetup *setup, GError **error) {
  g_autoptr(LwMap) first = lw_dg_generate(level, setup->seed, error);
  return first ? lw_dg_world_new(level, first, setup) : NULL;
}

static void world_free(gpointer world) {
  lw_dg_world_free(world);
}

static gsize state_size(gconstpointer world) {
  return lw_dg_state_size(world);
}

static void start(gconstpointer world, gpointer state, gconstpointer before) {
  lw_dg_start(world, state);
}

static void step(gconstpointer world, gpointer state, LwInput input) {
  lw_dg_step(world, state, input);
}

static void read_status(gconstpointer any_world, gconstpointer any_state, LwStatus *status) {
  const LwDgWorld *world = any_world;
  const LwDgState *state = any_state;
  const LwMap *map = lw_dg_map(world, state);
  *status = (LwStatus){
      .outcome = state->dead ? LW_OUTCOME_DIED : LW_OUTCOME_PLAYING,
      .ticks = state->turns,
      .x = state->player.x,
      .y = state->player.y,
      .events = state->step_events,
      .message = world->spec->player.name,
      .cause = state->dead ? N_("Out of health") : NULL,
      .error = state->error[0] ? state->error : NULL,
      .error_line = state->error_line,
      .width = map->width,
      .height = map->height,
      .health = state->vitals.hp,
      .full_health = state->vitals.max_hp,
      .aiming = state->asking ? lw_dg_spell(world->spec, state->asking - 1)->name : NULL,
      .counters = {{"hp", NULL, state->vitals.hp},
                   {"max_hp", NULL, state->vitals.max_hp},
                   {"mana", N_("Mana"), state->vitals.mana},
                   {"depth", N_("Depth"), state->depth}},
  };
}

static bool has_effect(gconstpointer world, gconstpointer any_state, LwInput input) {
  const LwDgState *state = any_state;
  if (state->asking || input < LW_DG_WALK || input >= LW_DG_AIM)
    return TRUE;
  LwPoint next = lw_point_beside(state->player, input - LW_DG_WALK);
  return !lw_map_blocks(lw_dg_map(world, state), next.x, next.y);
}

static LwInput input_for_key(gconstpointer any_world, gconstpointer any_state, gunichar key) {
  const LwDgWorld *world = any_world;
  const LwDgState *state = any_state;
  if (state->asking)
    return LW_DG_CANCEL;
  int spell = lw_dg_find_spell(world->spec, key);
  if (spell < 0)
    return 0;
  if (is_plain_key(key))
    return (int)key;
  return spell < LW_INPUT_RESTART - LW_DG_NTH_SPELL ? LW_DG_NTH_SPELL + spell : 0;
}

static void list_abilities(gconstpointer any_world, gconstpointer any_state, GArray *abilities) {
  const LwDgWorld *world = any_world;
  const LwDgState *state = any_state;
  for (guint i = 0; i < world->spec->spells->len; i++) {
    const LwDgSpell *spell = lw_dg_spell(world->spec, i);
    LwAbility ability = {spell->key, spell->name, spell->cost, spell->directional,
                         spell->cost <= state->vitals.mana};
    g_array_append_val(abilities, ability);
  }
}

static char *read_log(gconstpointer world, gconstpointer state) {
  return lw_dg_read_log(world, state);
}

static void draw(gconstpointer world, gconstpointer state, double blend, LwDrawing *drawing) {
  lw_dg_draw_state(world, state, drawing);
}

static void draw_health(gconstpointer world, gconstpointer state, LwDrawing *drawing) {
  lw_dg_draw_health(world, state, drawing);
}

static const LwGenerator generator = {
    .generate = lw_dg_generate,
    .draw_map = lw_dg_draw_map,
    .describe_square = lw_dg_describe_square,
    .square_tile = lw_dg_square_tile,
    .placed_tile = lw_dg_placed_tile,
};

static const LwTurns turns = {
    .input_for_key = input_for_key,
    .list_abilities = list_abilities,
    .read_log = read_log,
};

static const LwMechanics mechanics = {
    .state_size = state_size,
    .start = start,
    .step = step,
    .status = read_status,
    .has_effect = has_effect,
    .draw = draw,
    .draw_hit_boxes = draw_health,
};

static const LwRules rules = {
    .moves = lw_walking_moves,
    .read_move = read_move,
    .keys_help = N_("{move} move and attack · {button} waits"),
    .least_play_tile = 24,
    .cell_centre = 0.5,
    .world_new = world_new,
    .world_free = world_free,
    .mechanics = &mechanics,
    .turns = &turns,
};

const LwFileKind lw_dungen_file_kind = {
    .game = &lw_dungen_game,
    .format = &lw_dungen_format,
    .new_title = N_("New DunGen Game"),
    .check = lw_dg_check,
    .summarise = lw_dg_summarise,
    .generator = &generator,
    .rules = &rules,
};

const LwGame lw_dungen_game = {
    .title = "DunGen",
    .summary = N_("Describe a whole roguelike game, and play the dungeons that it makes"),
    .kinds = (const LwFileKind *const[]){&lw_dungen_file_kind, NULL},
};
