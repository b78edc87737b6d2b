/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Blows, and the monsters' half of a turn. */
#include "engine/games/hworld/play-state.h"
#include "engine/generate/flood-fill.h"

#define PLAYER_HIT_CHANCE 80
#define HIT_CHANCE_OF_SURE 5
#define MONSTER_HIT_CHANCE 50
#define MOST_DICE_ROLLED 100 /* any more count as their average */
#define LARGEST_ROLL 1000000

static const LwHwDice player_damage = {1, 6, 1};
static const LwHwDice monster_hp = {2, 4, 0};
static const LwHwDice monster_damage = {1, 3, 0};

int lw_hw_roll(LwRandom *random, LwHwDice dice) {
  int rolled = dice.sides > 0 ? CLAMP(dice.count, 0, MOST_DICE_ROLLED) : 0;
  gint64 sum = dice.bonus + (rolled ? (dice.count - rolled) * (dice.sides + (gint64)1) / 2 : 0);
  for (int i = 0; i < rolled; i++)
    sum += lw_random_between(random, 1, dice.sides);
  return (int)CLAMP(sum, 0, LARGEST_ROLL);
}

/* Returns the random numbers of @placed. They are the same whenever they are asked for, so they
 * need not be in the state. */
static LwRandom luck_of(const LwMap *map, const LwPlaced *placed) {
  return lw_mix(map->seed) ^ lw_mix((guint64)placed->place.y * map->width + placed->place.x + 1);
}

static const LwHwBeing *being_of(const LwHwPlay *play, const LwHwState *state, int monster) {
  const char *id = lw_map_placed(lw_hw_current_map(play, state), LW_PLACED_MONSTER, monster)->type;
  return id ? lw_hw_find_being(play->world->beings, id) : NULL;
}

int lw_hw_full_hp(const LwHwPlay *play, const LwHwState *state, int monster) {
  const LwMap *map = lw_hw_current_map(play, state);
  const LwHwBeing *being = being_of(play, state, monster);
  LwRandom luck = luck_of(map, lw_map_placed(map, LW_PLACED_MONSTER, monster));
  int hp = being ? lw_hw_roll(&luck, being->hp) : 0;
  return hp > 0 ? hp : lw_hw_roll(&luck, monster_hp);
}

LwHwAttribute lw_hw_nth_attribute(const LwMap *map, const LwPlaced *item, int n) {
  return lw_mix(luck_of(map, item) + n) % LW_HW_N_ATTRIBUTES;
}

void lw_hw_hurt(LwHwState *state, LwHwEventKind kind, int subject, int damage) {
  lw_hw_log(state, kind, subject, damage);
  if (damage <= 0)
    return;
  lw_events_add(&state->step_events, LW_EVENT_HURT, state->player);
  state->hp = MAX(state->hp - damage, 0);
  if (state->hp == 0) {
    state->outcome = LW_OUTCOME_DIED;
    lw_hw_log(state, LW_HW_DIED, 0, 0);
  }
}

void lw_hw_attack(const LwHwPlay *play, LwHwState *state, LwPoint square) {
  LwHwMonster monster = lw_hw_monster_at(play, state, square);
  lw_events_add(&state->step_events, LW_EVENT_ATTACKED, square);
  if (!lw_random_chance(&state->random,
                        PLAYER_HIT_CHANCE + HIT_CHANCE_OF_SURE * state->attributes[LW_HW_SURE],
                        100)) {
    lw_hw_log(state, LW_HW_STRUCK, monster.index, -1);
    return;
  }

  int damage = lw_hw_roll(&state->random, player_damage) + state->attributes[LW_HW_KEEN];
  state->has_struck = TRUE;
  state->struck = square;
  monster.hp = MAX(monster.hp - damage, 0);
  lw_hw_put_monster(play, state, square, monster);
  lw_hw_log(state, monster.hp > 0 ? LW_HW_STRUCK : LW_HW_KILLED, monster.index, damage);
  if (monster.hp == 0) {
    state->score =
        (int)MIN((gint64)state->score + lw_hw_full_hp(play, state, monster.index), G_MAXINT);
    lw_events_add(&state->step_events, LW_EVENT_KILLED, square);
  }
}

static void attack_player(const LwHwPlay *play, LwHwState *state, int monster) {
  const LwHwBeing *being = being_of(play, state, monster);
  if (!lw_random_chance(&state->random, being ? being->hit_chance : MONSTER_HIT_CHANCE, 100)) {
    lw_hw_hurt(state, LW_HW_WOUNDED_BY, monster, -1);
    return;
  }
  guint n_dice = being ? being->damage->len : 0;
  int damage = n_dice ? 0 : lw_hw_roll(&state->random, monster_damage);
  for (guint i = 0; i < n_dice && damage < LARGEST_ROLL; i++)
    damage += lw_hw_roll(&state->random, g_array_index(being->damage, LwHwDice, i));
  lw_hw_hurt(state, LW_HW_WOUNDED_BY, monster, damage);
}

typedef struct {
  LwRect bounds;
  const int *distances;
} Scent;

static int steps_to_player(Scent scent, LwPoint square) {
  return lw_rect_contains(scent.bounds, square)
             ? scent.distances[(square.y - scent.bounds.y) * scent.bounds.width + square.x -
                               scent.bounds.x]
             : LW_UNREACHED;
}

/* Monsters keep off exits, where the player may arrive. */
static void hunt(const LwHwPlay *play, LwHwState *state, Scent scent, LwPoint square) {
  LwHwMonster monster = lw_hw_monster_at(play, state, square);
  int steps = steps_to_player(scent, square);
  if (steps == 1) {
    attack_player(play, state, monster.index);
    return;
  }

  int first = lw_random_below(&state->random, LW_N_DIRECTIONS);
  for (int i = 0; steps > 1 && i < LW_N_DIRECTIONS; i++) {
    LwPoint next = lw_point_beside(square, (first + i) % LW_N_DIRECTIONS);
    if (steps_to_player(scent, next) == steps - 1 && lw_hw_monster_at(play, state, next).hp == 0 &&
        lw_hw_placed_at(play, state, LW_PLACED_EXIT, next) < 0) {
      lw_hw_put_monster(play, state, square, (LwHwMonster){0});
      lw_hw_put_monster(play, state, next, monster);
      return;
    }
  }
}

static int compare_nearness(gconstpointer a, gconstpointer b, gpointer scent) {
  return steps_to_player(*(Scent *)scent, *(const LwPoint *)a) -
         steps_to_player(*(Scent *)scent, *(const LwPoint *)b);
}

void lw_hw_run_monsters(const LwHwPlay *play, LwHwState *state, const LwHwSurroundings *around) {
  LwRect bounds = around->bounds;
  g_autoptr(GArray) hunters = g_array_new(FALSE, FALSE, sizeof(LwPoint));
  for (LwPoint at = {0, bounds.y}; at.y < bounds.y + bounds.height; at.y++) {
    for (at.x = bounds.x; at.x < bounds.x + bounds.width; at.x++) {
      LwHwMonster monster = lw_hw_monster_at(play, state, at);
      if (monster.hp > 0 && (lw_sight_sees(&around->sight, at) || lw_hw_is_roused(state, at))) {
        lw_hw_put_monster(play, state, at, monster);
        g_array_append_val(hunters, at);
      }
    }
  }

  if (hunters->len == 0)
    return;
  g_autofree int *distances = lw_map_distances(
      around->map, (LwPoint){state->player.x - bounds.x, state->player.y - bounds.y});
  Scent scent = {bounds, distances};
  /* The nearest go first, so that those behind them can follow. */
  g_array_sort_with_data(hunters, compare_nearness, &scent);
  for (guint i = 0; i < hunters->len && state->outcome == LW_OUTCOME_PLAYING; i++)
    hunt(play, state, scent, g_array_index(hunters, LwPoint, i));
}
