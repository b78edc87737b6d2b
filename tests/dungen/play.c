/* SPDX-License-Identifier: GPL-3.0-or-later */
/* DunGen's rules. A drawing has `#` walls, `8` obstacles, `@` the player, `o` an orc
 * and `%` a corpse. */
#include "engine/games/dungen/rules.h"
#include "engine/play/session.h"
#include "support/cli.h"
#include "support/run.h"

#define ORC(behaviour) "define monster orc\nhp: 30\nbehav: b\ndefine behav b\n" behaviour "\n"
#define IDLE_ORC ORC("var idle = 1;")
#define SPELL(code) "define spell k\n" code "\n"

static LwSource *specify(const char *text) {
  g_autofree char *whole = g_strconcat("rooms: 2\n", text, NULL);
  return lw_test_source(whole);
}

static guint find_orc(const LwDgSpec *spec) {
  guint type = 0;
  while (!g_str_equal(lw_dg_type(spec, type)->name, "orc"))
    type++;
  return type;
}

static LwTestRun *play(const char *text, const char *drawing, const char *moves) {
  g_autoptr(LwSource) source = specify(text);
  const LwLevel *level = lw_test_level(source);
  g_auto(GStrv) rows = g_strsplit(drawing, "\n", -1);
  g_autoptr(LwMap) map = lw_map_new((int)strlen(rows[0]), (int)g_strv_length(rows), LW_DG_FLOOR, 1);
  for (LwPoint at = {0, 0}; at.y < map->height; at.y++) {
    for (at.x = 0; at.x < map->width; at.x++) {
      char symbol = rows[at.y][at.x];
      if (symbol == '#' || symbol == '8')
        *lw_map_square(map, at.x, at.y) = symbol == '#' ? LW_DG_WALL : LW_DG_OBSTACLE;
      else if (symbol == 'o')
        lw_map_place(map, LW_PLACED_MONSTER, at, "orc", (int)find_orc(lw_dg_spec(level)));
      else if (symbol == '@')
        map->start = at;
    }
  }
  LwTestRun *run = g_new0(LwTestRun, 1);
  run->kind = &lw_dungen_file_kind;
  run->world = lw_dg_world_new(level, map, &(LwSetup){.seed = 1});
  run->state = g_malloc0(lw_dg_state_size(run->world));
  lw_dg_start(run->world, run->state);
  run->kind->rules->mechanics->status(run->world, run->state, &run->status);
  lw_test_play(run, moves);
  return run;
}

static LwDgState *state_of(const LwTestRun *run) {
  return run->state;
}

static char *redraw(const LwTestRun *run) {
  const LwDgState *state = run->state;
  const LwMap *map = lw_dg_map(run->world, state);
  GString *text = g_string_new(NULL);
  for (int y = 0; y < map->height; y++) {
    for (int x = 0; x < map->width; x++)
      g_string_append_c(text, ".#8"[*lw_map_square(map, x, y) & LW_SQUARE_TERRAIN]);
    g_string_append_c(text, '\n');
  }
  for (const LwDgMonster *orc = state->monsters; orc < state->monsters + state->n_monsters; orc++)
    if (orc->condition != LW_DG_GONE)
      text->str[orc->place.y * (map->width + 1) + orc->place.x] =
          orc->condition == LW_DG_ALIVE ? 'o' : '%';
  text->str[state->player.y * (map->width + 1) + state->player.x] = '@';
  return g_strchomp(g_string_free(text, FALSE));
}

static void plays(LwTestPlace place, const char *text, const char *before, const char *moves,
                  const char *after) {
  g_autoptr(LwTestRun) run = play(text, before, moves);
  g_autofree char *drawn = redraw(run);
  if (run->status.error || !g_str_equal(drawn, after))
    lw_test_fail(place, "expected\n%s\nbut got\n%s", after,
                 run->status.error ? run->status.error : drawn);
}
#define assert_plays(...) plays(LW_HERE, __VA_ARGS__)

static int counter_after(const char *key, const char *text, const char *drawing,
                         const char *moves) {
  g_autoptr(LwTestRun) run = play(text, drawing, moves);
  return lw_test_counter(run, key);
}
#define assert_counter(key, text, drawing, moves, value) \
  g_assert_cmpint(counter_after(key, text, drawing, moves), ==, value)

LW_TEST(only_real_moves_take_a_turn) {
  g_autoptr(LwTestRun) run = play(SPELL("cost: 6\nhealth = 1;"), "#@.8", "l u !k !q r r .");
  g_assert_cmpint(run->status.ticks, ==, 2);
  g_assert_cmpint((int)run->status.x, ==, 2);
  g_assert_cmpint(lw_test_counter(run, "hp"), ==, 20);
}

LW_TEST(a_blow_is_attack_less_defence_give_or_take_one) {
  g_autoptr(LwTestRun) run = play("define player\nhp: 900\nattack: 7\n"
                                  "define monster orc\nhp: 900\nattack: 14\nbehav: brave\n",
                                  "@o", "");
  guint dealt = 0;
  guint taken = 0;
  for (int i = 0; i < 60; i++) {
    int orc = state_of(run)->monsters[0].hp;
    int player = state_of(run)->vitals.hp;
    lw_test_play(run, "r");
    dealt |= 1U << (orc - state_of(run)->monsters[0].hp);
    taken |= 1U << (player - state_of(run)->vitals.hp);
  }
  g_assert_cmphex(dealt, ==, 1 << 1 | 1 << 2 | 1 << 3);
  g_assert_cmphex(taken, ==, 1 << 3 | 1 << 4 | 1 << 5);
}

LW_TEST(a_weak_blow_misses_and_a_given_one_needs_no_range) {
  assert_counter("hp", "define player\ndefence: 50\n" ORC("attack(); attack(0);"), "@o", ".9", 20);
  g_assert_cmpint(ABS(counter_after("hp", ORC("attack(10);"), "@....o", ".") - 10), <=, 1);
  g_autoptr(LwTestRun) run = play(ORC("attack(21);"), "@o", ".");
  g_assert_cmpint(run->status.outcome, ==, LW_OUTCOME_DIED);
}

LW_TEST(a_corpse_heals_once_and_not_past_the_maximum) {
  const char *text =
      "health_boost: 4\n" IDLE_ORC SPELL("health = 13; hit(1, 0, 30); hit(2, 0, 30);");
  assert_plays(text, "@oo", "!k", "@%%");
  assert_counter("hp", text, "@oo", "!k r l r", 17);
  assert_counter("hp", text, "@oo", "!k r r", 20);
  assert_plays(text, "@oo", "!k r l", "@.%");
}

LW_TEST(only_monsters_in_sight_act) {
  assert_plays("fov: 3\n" ORC("move_towards();"), "o...@..o", ".", "o...@.o.");
  assert_plays(ORC("move_towards();"), "o.8.@.#.o", ".", "o.8.@.#.o");
}

LW_TEST(what_was_seen_is_remembered) {
  g_autoptr(LwTestRun) run = play("fov: 2\n", "@......#.", "r6");
  g_assert_false(lw_sight_sees(lw_dg_sight(run->world, run->state), (LwPoint){0, 0}));
  g_assert_true(lw_dg_marked(run->world, run->state, LW_DG_REMEMBERED, (LwPoint){0, 0}));
  g_assert_true(lw_dg_marked(run->world, run->state, LW_DG_REMEMBERED, (LwPoint){7, 0}));
  g_assert_false(lw_dg_marked(run->world, run->state, LW_DG_REMEMBERED, (LwPoint){8, 0}));
}

LW_TEST(monsters_move) {
  assert_plays(ORC("move_towards();"), "@...\n...o", ".", "@...\n..o.");
  assert_plays(ORC("move_towards();"), "@....\n..oo.", ".", "@....\n.oo..");
  assert_plays(ORC("flee();"), "@.o.", ".", "@..o");
  assert_plays(ORC("flee();"), "@..\n..o\n...", ".", "@..\n...\n..o");
  assert_plays(ORC("move(2, ~1);"), "..#.\n@o#.", ".", "..#o\n@.#.");
  assert_plays(ORC("move(1, 0); move(~1, 0); move(9999999999, 0);"), "@o#", ".", "@o#");
  assert_plays(ORC("move_random(); move_random(); move_random();"), "@o.", ".", "@.o");
}

LW_TEST(a_behaviour_reads_and_writes_its_stats) {
  assert_counter("hp", ORC("phealth = player_distance;"), "@...\n...o", ".", 4);
  assert_counter("hp", ORC("health = 7; phealth = health + maxhealth;"), "@o", ".", 37);
  assert_counter("hp", ORC("phealth = phealth - maxphealth / 4;"), "@o", ".2", 10);
  assert_counter("max_hp", ORC("maxphealth = 3;"), "@o", ".", 20);
  assert_plays(ORC("health = 0; flee();"), "@o.", ".", "@%.");
}

LW_TEST(a_spell_reads_and_writes_its_stats) {
  assert_counter("hp", SPELL("health = 10 * y + x;"), "...\n..@", "!k", 12);
  assert_plays(SPELL("x = 1;"), "@.", "!k", "@.");
  assert_counter("hp", SPELL("health = 500;"), "@", "!k", 20);
  assert_counter("hp", SPELL("maxhealth = 8;"), "@", "!k", 8);
  assert_counter("max_hp", SPELL("maxhealth = maxhealth * 100;"), "@", "!k", 999);
  assert_counter("mana", SPELL("cost: 5\nmana = mana * 100;"), "@", "!K", 94);
  assert_counter("hp", SPELL("hit(x, y, 3);"), "@", "!k2", 14);
  assert_counter("hp", "define spell é\nhealth = 2;\n", "@", "!É", 2);
}

LW_TEST(a_spell_asks_about_squares) {
  assert_counter("hp",
                 SPELL("health = 1 + is_wall(1, 0) + 2 * is_wall(2, 0) + 4 * is_wall(3, 0)"
                       " + 8 * is_wall(~1, 0);"),
                 "@.#8", "!k", 15);
  assert_counter("hp", SPELL("health = 1 + in_fov(2, 0) + 2 * in_fov(3, 0);"), "@.#.", "!k", 2);
  assert_counter(
      "hp", IDLE_ORC SPELL("hit(3, 0, 30); health = 1 + is_monster(2, 0) + 2 * is_monster(3, 0);"),
      "@#oo", "!k", 2);
}

LW_TEST(a_directional_spell_turns) {
  const char *text =
      IDLE_ORC SPELL("dirn: yes\nif {is_monster(x + 1, y + 1)} {hit(x + 1, y + 1, 30);}");
  assert_plays(text, "o.o\n.@.\no.o", "!k", "o.o\n.@.\no.%");
  assert_plays(text, "o.o\n.@.\no.o", "!k:d", "o.o\n.@.\n%.o");
  assert_plays(text, "o.o\n.@.\no.o", "!k:l", "%.o\n.@.\no.o");
  assert_plays(text, "o.o\n.@.\no.o", "!k:u", "o.%\n.@.\no.o");
  assert_plays(IDLE_ORC SPELL("hit(x + 1, y, 30);"), "o@o", "!k:l", "o@%");
}

LW_TEST(a_key_asks_for_the_direction_and_another_cancels) {
  g_autoptr(LwTestRun) run =
      play(IDLE_ORC SPELL("name: bolt\ndirn: y\nhit(x + 1, y, 30);"), "o@o", "");
  lw_test_step(run, run->kind->rules->turns->input_for_key(run->world, run->state, 'K'));
  g_assert_cmpstr(run->status.aiming, ==, "bolt");
  lw_test_step(run, run->kind->rules->turns->input_for_key(run->world, run->state, 'z'));
  g_assert_null(run->status.aiming);
  g_assert_cmpint(run->status.ticks, ==, 0);
  lw_test_step(run, 'k');
  lw_test_play(run, "l");
  g_autofree char *log = lw_dg_read_log(run->world, run->state);
  lw_assert_contains(log, "Player casts bolt\nPlayer hits orc for 30\norc dies");
}

LW_TEST(the_exit_leads_deeper_and_a_rewind_back) {
  g_autoptr(LwSource) source = specify("orc: 1\nmap_type: 2\n" IDLE_ORC);
  g_autoptr(LwMap) map = lw_dg_generate(lw_test_level(source), 1, NULL);
  LwPoint exit = g_array_index(map->placed[LW_PLACED_EXIT], LwPlaced, 0).place;
  LwDgDirection from = LW_DG_LEFT;
  while (lw_map_blocks(map, lw_point_beside(exit, from).x, lw_point_beside(exit, from).y))
    from++;
  LwSetup setup = {.seed = 1, .from_cell = TRUE, .cell = lw_point_beside(exit, from)};
  LwInput onto_exit = LW_DG_WALK + (from ^ 1);

  g_autoptr(LwTestRun) run = lw_test_run_new(source, setup);
  state_of(run)->vitals.hp = 7;
  lw_test_step(run, onto_exit);
  g_assert_cmpint(lw_test_counter(run, "depth"), ==, 2);
  g_assert_cmpint(lw_test_counter(run, "hp"), ==, 7);
  g_assert_cmpint(lw_test_counter(run, "max_hp"), ==, 25);
  g_assert_cmpint(lw_test_counter(run, "mana"), ==, 10);
  g_assert_cmpint(state_of(run)->monsters[0].hp, ==, 32);

  g_autoptr(LwSession) session = lw_session_new(run->kind, lw_test_level(source), &setup, NULL);
  lw_session_step(session, LW_DG_WAIT);
  guint64 above = lw_session_hash(session);
  lw_session_step(session, onto_exit);
  guint64 below = lw_session_hash(session);
  lw_session_rewind(session, 1);
  g_assert_cmphex(lw_session_hash(session), ==, above);
  lw_session_step(session, onto_exit);
  g_assert_cmphex(lw_session_hash(session), ==, below);
}

LW_TEST(trials_follow_the_rules) {
  g_autoptr(LwSource) source = specify(ORC("var far = player_distance;\nmove_towards();") SPELL(
      "dirn: y\ncost: 9\nif {is_monster(x + 2, y)} {hit(x + 2, y, 4);}"));
  const LwLevel *level = lw_test_level(source);
  int middle = LW_DG_CAST_SIDE / 2;
  g_autoptr(LwDgCast) crowded = lw_dg_try_spell(level, 0, LW_DG_UP, TRUE);
  g_autoptr(LwDgCast) alone = lw_dg_try_spell(level, 0, LW_DG_UP, FALSE);
  g_assert_cmpint(crowded->damage[middle - 2][middle], ==, 4);
  g_assert_cmpint(alone->hits[middle - 2][middle], ==, 0);
  g_assert_cmpint(alone->after.mana, ==, 0);

  g_autoptr(LwDgSandbox) sandbox = lw_dg_sandbox_new(level, find_orc(lw_dg_spec(level)), 9, 5);
  g_assert_true(lw_dg_sandbox_step(sandbox, LW_CONTROL_RIGHT));
  g_assert_cmpuint(sandbox->notes->len, ==, 2);
  g_assert_cmpint(g_array_index(sandbox->notes, LwDgNote, 0).value, ==, 3);
  g_assert_cmpint(g_array_index(sandbox->notes, LwDgNote, 1).line, ==, 7);
  g_assert_cmpint(g_array_index(sandbox->notes, LwDgNote, 1).moved.x, ==, -1);
}

LW_TEST(a_stopped_script_is_reported_and_the_game_goes_on) {
  lw_test_write("crawl.txt", "rooms: 2\ndefine spell k\nvar zero = 0;\nmana = 1 / zero;\n");
  g_autoptr(LwTestOutput) output = lw_test_cli("play crawl.txt --json --moves '!k .2'");
  g_autoptr(cJSON) json = lw_test_json_line(output, 0);
  lw_assert_json(json, "ticks", "3");
  lw_assert_json(json, "depth", "1");
  lw_assert_contains(cJSON_GetStringValue(cJSON_GetObjectItem(json, "error")), "Line 4");
  lw_assert_cli("play crawl.txt --moves '!k:x'", 2, "is not a move");
}
