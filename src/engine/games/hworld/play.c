/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The player's half of a turn. */
#include "engine/games/hworld/play-state.h"

#define PLAYER_HP 40
#define TURNS_TO_HEAL 5
#define HP_OF_HARDY 3
#define POINTS_A_LEVEL 10
#define POINTS_AN_ATTRIBUTE 25
#define MOST_OF_AN_ATTRIBUTE 1000

static const LwHwDice trap_damage = {1, 4, 0};

static void look(const LwHwPlay *play, LwHwState *state, gboolean monsters_act) {
  g_auto(LwHwSurroundings) around = {0};
  lw_hw_look_around(play, state, &around);
  LwRect window = around.sight.window;
  for (LwPoint at = {0, window.y}; at.y < window.y + window.height; at.y++)
    for (at.x = window.x; at.x < window.x + window.width; at.x++)
      if (lw_sight_sees(&around.sight, at))
        lw_hw_mark(play, state, LW_HW_SEEN, at);
  if (monsters_act)
    lw_hw_run_monsters(play, state, &around);
}

static gboolean is_free(const LwHwPlay *play, const LwHwState *state, LwPoint square) {
  return !lw_map_blocks(lw_hw_current_map(play, state), square.x, square.y) &&
         lw_hw_monster_at(play, state, square).hp == 0;
}

/* A monster that is in the way steps aside, or is lost if it cannot. */
static void arrive(const LwHwPlay *play, LwHwState *state, guint node, LwPoint square) {
  state->node = node;
  state->player = square;
  LwHwMonster monster = lw_hw_monster_at(play, state, square);
  for (int i = 0; monster.hp > 0 && i < LW_N_DIRECTIONS; i++) {
    if (is_free(play, state, lw_point_beside(square, i))) {
      lw_hw_put_monster(play, state, lw_point_beside(square, i), monster);
      break;
    }
  }

  lw_hw_put_monster(play, state, square, (LwHwMonster){0});
  if (*lw_map_square(lw_hw_current_map(play, state), square.x, square.y) == LW_HW_DOOR)
    lw_hw_mark(play, state, LW_HW_SPENT, square);
  lw_hw_log(state, LW_HW_ARRIVED, 0, 0);
  look(play, state, FALSE);
}

static void start(gconstpointer any_play, gpointer any_state, gconstpointer before) {
  const LwHwPlay *play = any_play;
  LwHwState *state = any_state;
  state->random = lw_mix(play->setup.seed);
  state->hp = state->max_hp = PLAYER_HP;
  gboolean from_cell = play->setup.from_cell && is_free(play, state, play->setup.cell);
  arrive(play, state, 0, from_cell ? play->setup.cell : lw_hw_current_map(play, state)->start);
}

/* Where two levels are joined several times, their exits pair up in order. */
static LwPoint find_way_back(const LwHwPlay *play, guint from, int exit, guint to) {
  int earlier = 0;
  for (int i = 0; i < exit; i++)
    earlier += lw_hw_exit_target(play, from, i) == to;
  const LwMap *map = lw_hw_scene(play, to)->map;
  LwPoint square = map->start;
  for (int i = 0; earlier >= 0 && i < (int)map->placed[LW_PLACED_EXIT]->len; i++) {
    if (lw_hw_exit_target(play, to, i) == from && (from != to || i != exit)) {
      square = lw_map_placed(map, LW_PLACED_EXIT, i)->place;
      earlier--;
    }
  }
  return square;
}

/* Takes the player through @exit. Returns FALSE if that exit is broken. */
static gboolean take_exit(const LwHwPlay *play, LwHwState *state, int exit) {
  if (play->world->nodes->len == 0) {
    state->outcome = LW_OUTCOME_WON;
    lw_hw_log(state, LW_HW_LEFT, exit, 0);
    look(play, state, FALSE);
    return TRUE;
  }

  guint target = lw_hw_exit_target(play, state->node, exit);
  if (target == G_MAXUINT || !lw_hw_scene(play, target)->map) {
    lw_hw_log(state, LW_HW_BARRED, exit, 0);
    return FALSE;
  }
  lw_events_add(&state->step_events, LW_EVENT_ADVANCED, state->player);
  arrive(play, state, target, find_way_back(play, state->node, exit, target));
  return TRUE;
}

static void pick_up(const LwHwPlay *play, LwHwState *state, int index) {
  const LwMap *map = lw_hw_current_map(play, state);
  const LwPlaced *item = lw_map_placed(map, LW_PLACED_ITEM, index);
  for (int i = 0; i < item->magic; i++) {
    int *count = &state->attributes[lw_hw_nth_attribute(map, item, i)];
    *count = MIN(*count + 1, MOST_OF_AN_ATTRIBUTE);
  }

  int max_hp = PLAYER_HP + HP_OF_HARDY * state->attributes[LW_HW_HARDY];
  state->hp += max_hp - state->max_hp;
  state->max_hp = max_hp;
  gint64 points =
      (gint64)POINTS_A_LEVEL * MAX(item->level, 1) + (gint64)POINTS_AN_ATTRIBUTE * item->magic;
  state->score = (int)MIN(state->score + points, G_MAXINT);
  state->items++;
  lw_events_add(&state->step_events, LW_EVENT_TOOK, state->player);
  lw_hw_log(state, LW_HW_PICKED_UP, index, 0);
}

static void search_square(const LwHwPlay *play, LwHwState *state) {
  LwPoint square = state->player;
  gboolean is_door =
      *lw_map_square(lw_hw_current_map(play, state), square.x, square.y) == LW_HW_DOOR;
  int item = lw_hw_placed_at(play, state, LW_PLACED_ITEM, square);
  int trap = lw_hw_placed_at(play, state, LW_PLACED_TRAP, square);
  if ((!is_door && item < 0 && trap < 0) || lw_hw_is_marked(state, LW_HW_SPENT, square))
    return;

  lw_hw_mark(play, state, LW_HW_SPENT, square);
  if (is_door) {
    lw_events_add(&state->step_events, LW_EVENT_SWITCHED, square);
    lw_hw_log(state, LW_HW_OPENED, 0, 0);
  }
  if (item >= 0)
    pick_up(play, state, item);
  if (trap >= 0)
    lw_hw_hurt(state, LW_HW_SPRANG, trap, lw_hw_roll(&state->random, trap_damage));
}

/* Moves the player to @next, or attacks it if it is not free. Returns TRUE if he leaves the
 * level. */
static gboolean walk(const LwHwPlay *play, LwHwState *state, LwPoint next) {
  if (next.x != state->player.x)
    state->faces_left = next.x < state->player.x;
  if (!is_free(play, state, next)) {
    lw_hw_attack(play, state, next);
    return FALSE;
  }
  state->player = next;
  search_square(play, state);
  int exit = lw_hw_placed_at(play, state, LW_PLACED_EXIT, next);
  return exit >= 0 && state->outcome == LW_OUTCOME_PLAYING && take_exit(play, state, exit);
}

static bool has_effect(gconstpointer any_play, gconstpointer any_state, LwInput input) {
  const LwHwState *state = any_state;
  if (input == 0 || input > LW_N_DIRECTIONS)
    return input == 0;
  LwPoint next = lw_point_beside(state->player, input - 1);
  return !lw_map_blocks(lw_hw_current_map(any_play, state), next.x, next.y);
}

static void step(gconstpointer any_play, gpointer any_state, LwInput input) {
  const LwHwPlay *play = any_play;
  LwHwState *state = any_state;
  lw_events_clear(&state->step_events);
  state->has_struck = FALSE;
  if (!has_effect(play, state, input))
    return;
  if (++state->turns % TURNS_TO_HEAL == 0)
    state->hp = MIN(state->hp + 1, state->max_hp);
  if (input == 0 || !walk(play, state, lw_point_beside(state->player, input - 1)))
    look(play, state, state->outcome == LW_OUTCOME_PLAYING);
}

static void read_status(gconstpointer any_play, gconstpointer any_state, LwStatus *status) {
  const LwHwState *state = any_state;
  const LwHwScene *scene = lw_hw_scene(any_play, state->node);
  *status = (LwStatus){
      .outcome = state->outcome,
      .ticks = state->turns,
      .x = state->player.x,
      .y = state->player.y,
      .score = state->score,
      .events = state->step_events,
      .message = scene->title,
      .cause = state->outcome == LW_OUTCOME_DIED ? N_("Out of health") : NULL,
      .width = scene->map->width,
      .height = scene->map->height,
      .place = scene->file_name,
      .place_key = "template",
      .health = state->hp,
      .full_health = state->max_hp,
      .counters = {{"hp", NULL, state->hp},
                   {"max_hp", NULL, state->max_hp},
                   {NULL, N_("Score"), state->score},
                   {"items", N_("Items"), state->items}},
  };
}

const LwMechanics lw_hw_mechanics = {
    .state_size = lw_hw_state_size,
    .start = start,
    .step = step,
    .status = read_status,
    .has_effect = has_effect,
    .draw = lw_hw_draw_play,
    .draw_hit_boxes = lw_hw_draw_health,
};
