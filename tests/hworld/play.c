/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The walk through an H-World. Each level is one passage: `r` is a rat, `s` a sword. */
#include "engine/games/hworld/play-state.h"
#include "engine/play/moves.h"
#include "engine/play/session.h"
#include "support/cli.h"
#include "support/levels.h"

#define RAT(lines) "begin section rat\nalive = true\n" lines "end section\n"
#define SWORD "begin section sword\nname = long sword\nalive = false\nend section\n"
#define TO(name) "exits = 1\nexit[0].level = ./" name ".props\n"

static void write_level(const char *name, const char *row, const char *more) {
  gsize width = strlen(row) + 2;
  g_autofree char *wall = g_strnfill(width, '#');
  g_autofree char *layout = g_strdup_printf(
      "section description\nwidth = %zu\nheight = 3\nrat-0.ident = rat\nrat-0.chance = 100\n"
      "loot-0.ident = sword\nloot-0.chance = 100\nend section\n"
      "section legend\nr = rat\ns = loot\nend section\nsection map\n%s\n#%s#\n%s\nend section\n",
      width, wall, row, wall);
  g_autofree char *template = g_strdup_printf(
      "type = file\ntitle = %s\nfile = ./%s.lvl\nwidth = %zu\nheight = 3\nrandom_chance = 0\n"
      "unseen = 0\nfloor = 10\nmonsters = 1\nmonster[0].type = rat\nmonster[0].chance = 0\n%s",
      name, name, width, more);
  g_autofree char *layout_path = g_strconcat(name, ".lvl", NULL);
  g_autofree char *template_path = g_strconcat(name, ".props", NULL);
  lw_test_write(layout_path, layout);
  lw_test_write(template_path, template);
}

static const LwStatus *go(LwSession *session, const char *moves) {
  g_autoptr(GByteArray) inputs = lw_moves_parse(&lw_props_file_kind, moves, NULL);
  lw_session_play(session, inputs->data, inputs->len);
  return lw_session_status(session);
}

static LwSession *enter(const char *path) {
  g_autoptr(LwSource) source = lw_test_load(path);
  g_autoptr(LwLevel) level = lw_hw_link(lw_test_level(source), path, lw_test_disk());
  LwSession *session = lw_session_new(&lw_props_file_kind, level, &(LwSetup){.seed = 1}, NULL);
  g_assert_nonnull(session);
  return session;
}

static void assert_logged(const LwSession *session, const char *part) {
  g_autofree char *log = lw_session_read_log(session);
  if (!strstr(log, part))
    lw_test_fail(LW_HERE, "“%s” is not in:\n%s", part, log);
}

LW_TEST(a_wall_costs_no_turn) {
  write_level("a", "@..", "");
  g_autoptr(LwSession) session = enter("a.props");
  const LwStatus *status = go(session, "l u r5 .");
  g_assert_cmpint(status->ticks, ==, 3);
  g_assert_cmpfloat(status->x, ==, 3);
}

LW_TEST(a_monster_comes_and_strikes_with_its_dice) {
  lw_test_write(
      "beings.sects",
      RAT("HPmax = 500\nhitchance = 100\nattacks = 1\nattack[0].damage[0].damage = %7d1\n") SWORD);
  write_level("a", "@..r", "");
  g_autoptr(LwSession) session = enter("a.props");
  g_assert_cmpint(go(session, ".2")->health, ==, 40);
  g_assert_cmpint(go(session, ".")->health, ==, 33);
  assert_logged(session, "The rat hits you for 7");
  g_assert_cmpint(go(session, "r9")->outcome, ==, LW_OUTCOME_DIED);
}

LW_TEST(a_monster_waits_behind_a_shut_door) {
  write_level("a", "@+.r", "");
  g_autoptr(LwSession) session = enter("a.props");
  g_assert_cmpint(go(session, ".30")->health, ==, 40);
  g_assert_cmpint(go(session, "r l .30")->health, <, 40);
}

LW_TEST(monsters_can_be_slain_without_any_definitions) {
  write_level("a", "@r.", "");
  g_autoptr(LwSession) session = enter("a.props");
  g_assert_cmpfloat(go(session, "r12")->x, ==, 3);
  assert_logged(session, "You slay the rat");
}

LW_TEST(an_item_tells_its_level_and_magic) {
  lw_test_write("beings.sects", RAT("") SWORD);
  write_level("a", "@s", "ILevel = 4\nIRange = 1\nmagic.max = 2\nmagic.chance = 100\n");
  g_autoptr(LwSession) session = enter("a.props");
  g_assert_cmpint(go(session, "r l r")->score, ==, 4 * 10 + 2 * 25);
  assert_logged(session, "You pick up the long sword (level 4, ");
}

LW_TEST(a_trap_names_its_type) {
  lw_test_write(
      "a.props",
      "type = cave\nunseen = 0\nfloor = 50\ntraps = 1\ntrap[0].type = 7\ntrap[0].chance = 10000\n");
  g_autoptr(LwSession) session = enter("a.props");
  go(session, "l r2 u d2");
  assert_logged(session, "A trap of type 7");
}

LW_TEST(a_level_is_found_as_it_was_left_and_rewinds) {
  write_level("a", "@rs0", TO("b"));
  write_level("b", "@...0", TO("a"));
  g_autoptr(LwSession) session = enter("a.props");
  guint64 at_start = lw_session_hash(session);
  const LwStatus *status = go(session, "r20");
  g_assert_cmpstr(status->place, ==, "b.props");
  g_assert_cmpfloat(status->x, ==, 5);
  int score = status->score;
  g_assert_cmpstr(go(session, "l r")->place, ==, "a.props");
  g_assert_cmpfloat(go(session, "l3")->x, ==, 1);
  g_assert_cmpint(status->score, ==, score);
  guint64 at_end = lw_session_hash(session);

  lw_session_rewind(session, 20);
  g_assert_cmpstr(status->place, ==, "b.props");
  go(session, "l r l3");
  g_assert_cmpuint(lw_session_hash(session), ==, at_end);
  lw_session_rewind(session, 0);
  g_assert_cmpuint(lw_session_hash(session), ==, at_start);
}

LW_TEST(a_full_state_forgets_another_level_first) {
  LwHwPlay play = {.most_notes = 3};
  g_autofree LwHwState *state = g_malloc0(lw_hw_state_size(&play));
  lw_hw_mark(&play, state, LW_HW_SPENT, (LwPoint){0, 0});
  state->node = 1;
  for (int x = 0; x <= 200; x += 100)
    lw_hw_mark(&play, state, x ? LW_HW_SEEN : LW_HW_SPENT, (LwPoint){x, 0});
  g_assert_true(lw_hw_is_marked(state, LW_HW_SEEN, (LwPoint){100, 0}));
  lw_hw_mark(&play, state, LW_HW_SEEN, (LwPoint){300, 0});
  g_assert_false(lw_hw_is_marked(state, LW_HW_SEEN, (LwPoint){100, 0}));
  g_assert_true(lw_hw_is_marked(state, LW_HW_SPENT, (LwPoint){0, 0}));
  state->node = 0;
  g_assert_false(lw_hw_is_marked(state, LW_HW_SPENT, (LwPoint){0, 0}));
}

LW_TEST(a_one_way_exit_leads_to_the_start) {
  write_level("a", "@0", TO("b"));
  write_level("b", "..@0", TO("b"));
  g_autoptr(LwSession) session = enter("a.props");
  g_assert_cmpfloat(go(session, "r")->x, ==, 3);
  g_assert_cmpfloat(go(session, "r500")->x, ==, 3);
  g_assert_cmpstr(lw_session_status(session)->place, ==, "b.props");
}

LW_TEST(a_broken_exit_says_so) {
  write_level("a", "@0", TO("gone"));
  g_autoptr(LwSession) session = enter("a.props");
  g_assert_cmpstr(go(session, "r")->place, ==, "a.props");
  assert_logged(session, "The exit to gone.props is broken");
}

LW_TEST(the_command_line_tells_the_template) {
  write_level("a", "@s0", TO("b"));
  write_level("b", ".@", "");
  g_autoptr(LwTestOutput) output = lw_test_cli("play a.props --moves r2 --json");
  g_autoptr(cJSON) json = lw_test_json_line(output, 0);
  lw_assert_json(json, "template", "'b.props'");
  lw_assert_json(json, "x", "2");
  lw_assert_json(json, "items", "1");
  lw_test_write("beings.sects", SWORD);
  lw_assert_cli("play beings.sects --moves r", 2, "has no level");
  lw_assert_cli("generate beings.sects", 2, "has no level");
}

LW_TEST(the_example_world_is_free_of_problems) {
  g_autofree char *folder = lw_test_project_path("data/examples/thornmere/data");
  const char *suffixes[] = {".props", ".lvl", ".sects"};
  for (guint i = 0; i < G_N_ELEMENTS(suffixes); i++) {
    g_autoptr(GPtrArray) paths = lw_test_list(folder, suffixes[i]);
    g_assert_cmpuint(paths->len, >, 0);
    for (guint j = 0; j < paths->len; j++) {
      g_autoptr(LwTestOutput) output = lw_test_cli("check --json '%s'", (char *)paths->pdata[j]);
      g_autoptr(cJSON) json = lw_test_json_line(output, 0);
      lw_assert_json(json, "problems", "[]");
    }
  }
}
