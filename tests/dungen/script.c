/* SPDX-License-Identifier: GPL-3.0-or-later */
/* DunGen's language: what scripts work out, and what is said of those that are wrong. */
#include "formats/dungen/script.h"
#include "formats/text/error.h"
#include "support/test.h"

typedef struct {
  gint64 stats[LW_N_STATS];
  GString *log;
} World;

static gint64 get(gpointer data, LwStat stat) {
  return ((World *)data)->stats[stat];
}

static const char *stat_name(LwStat stat) {
  for (LwScriptKind kind = LW_SCRIPT_BEHAVIOUR; kind <= LW_SCRIPT_SPELL; kind++)
    for (const LwScriptWord *word = lw_script_words(kind); word->name; word++)
      if (word->role == LW_WORD_STAT && word->id == (int)stat)
        return word->name;
  g_assert_not_reached();
}

static void set(gpointer data, LwStat stat, gint64 value) {
  World *world = data;
  world->stats[stat] = value;
  g_string_append_printf(world->log, "%s=%" G_GINT64_FORMAT " ", stat_name(stat), value);
}

static gint64 call(gpointer data, LwScriptCall called, const gint64 *arguments, int line) {
  g_string_append_printf(((World *)data)->log, "%s(%d,%d,%d) ", lw_script_call_name(called),
                         (int)arguments[0], (int)arguments[1], (int)arguments[2]);
  return 1;
}

static LwScript *compile(LwScriptKind kind, const char *code, GArray *faults) {
  g_autoptr(GString) text = g_string_new(code);
  return lw_script_compile(text, (LwSpan){0, text->len, 1, 1}, kind, faults);
}

/* Every stat starts at 10. */
static void assert_run(LwScriptKind kind, const char *code, const char *expected) {
  static const LwScriptHost host = {get, set, call, NULL};
  g_autoptr(GArray) faults = lw_faults_new();
  g_autoptr(LwScript) script = compile(kind, code, faults);
  g_autoptr(GString) log = g_string_new(NULL);
  g_autoptr(GError) error = NULL;
  World world = {{10, 10, 10, 10, 10, 10, 10, 10}, log};
  g_assert_nonnull(script);
  if (!lw_script_run(script, &host, &world, &error))
    g_string_append_printf(log, "%d: %s", lw_error_place(error).line, error->message);
  g_assert_cmpstr(g_strchomp(log->str), ==, expected);
}

static void assert_value(const char *expression, gint64 value) {
  g_autofree char *code = g_strdup_printf("mana = %s;", expression);
  g_autofree char *expected = g_strdup_printf("mana=%" G_GINT64_FORMAT, value);
  assert_run(LW_SCRIPT_SPELL, code, expected);
}

/* Each fault as its rule's first letter, its place, and its replacement if it has one. */
static void assert_faults(const char *code, const char *expected) {
  g_autoptr(GArray) faults = lw_faults_new();
  g_autoptr(LwScript) script = compile(LW_SCRIPT_SPELL, code, faults);
  g_autoptr(GString) found = g_string_new(NULL);
  gboolean has_error = FALSE;
  for (guint i = 0; i < faults->len; i++) {
    const LwFault *fault = &g_array_index(faults, LwFault, i);
    g_string_append_printf(found, "%s%c%d:%d", i ? " " : "", fault->rule[0], fault->span.line,
                           fault->span.column);
    if (fault->replacement)
      g_string_append_printf(found, "[%s]", fault->replacement);
    has_error |= fault->severity == LW_SEVERITY_ERROR;
  }
  g_assert_cmpstr(found->str, ==, expected);
  g_assert_cmpint(has_error, ==, script == NULL);
}

LW_TEST(each_operator_binds_tighter_than_the_one_before) {
  assert_value("1 | 0 & 0", 1);
  assert_value("!0 & 0", 0);
  assert_value("!1 == 2", 1);
  assert_value("!1 != 2", 0);
  assert_value("0 == 1 < 0", 1);
  assert_value("1 != 2 <= 3", 0);
  assert_value("2 == 2 > 0", 0);
  assert_value("3 >= 1 + 2", 1);
  assert_value("1 < 3 - 2", 0);
  assert_value("1 + 2 * 3", 7);
  assert_value("7 - 4 / 2", 5);
  assert_value("~7 / 2", -4);
  assert_value("(1 + 2) * ~3", -9);
}

LW_TEST(operators_group_to_the_left) {
  assert_value("10 - 3 - 2", 5);
  assert_value("3 * 5 / 2", 7);
  assert_value("3 > 2 > 1", 0);
}

LW_TEST(division_rounds_down) {
  assert_value("7 / 2", 3);
  assert_value("7 / (~2)", -4);
  assert_value("~7 / (~2)", 3);
  assert_value("~6 / 2", -3);
}

LW_TEST(and_and_or_give_0_or_1_and_work_out_both_sides) {
  assert_value("2 & 4", 1);
  assert_value("2 | 4", 1);
  assert_run(LW_SCRIPT_SPELL, "mana = 0 & is_wall(1, 2);", "is_wall(1,2,0) mana=0");
  assert_run(LW_SCRIPT_SPELL, "mana = 1 | in_fov(1, 2);", "in_fov(1,2,0) mana=1");
}

LW_TEST(a_variable_lasts_to_the_end_of_its_block_and_hides_an_outer_one) {
  assert_run(LW_SCRIPT_SPELL, "var a = 1; if {a} {var a = a + 1; mana = a} mana = a;",
             "mana=2 mana=1");
  assert_run(LW_SCRIPT_SPELL, "var a = 1; if {0} {a = 2} {a = 3} mana = a;", "mana=3");
  assert_run(LW_SCRIPT_SPELL, "var a = 0; while {a < 2} {var b = a; a = a + 1; mana = b}",
             "mana=0 mana=1");
  assert_faults("if {1} {var a = 1;} {a = 2;} a = 3;", "u1:22 u1:30");
  assert_faults("var a = 1; var a = a;", "s1:12[a]");
}

LW_TEST(only_some_stats_change_the_game) {
  assert_run(LW_SCRIPT_SPELL, "x = x + 1; y = 2; maxhealth = x; health = y;",
             "maxhealth=11 health=2");
  assert_run(LW_SCRIPT_BEHAVIOUR,
             "maxhealth = 1; maxphealth = 2; player_distance = 3; health = maxhealth; phealth = "
             "maxphealth + player_distance",
             "health=1 phealth=5");
}

LW_TEST(actions_reach_the_host_with_their_arguments) {
  assert_run(LW_SCRIPT_BEHAVIOUR, "move(1, ~2); attack(); attack(4); flee()",
             "move(1,-2,0) attack(0,0,0) attack(4,0,0) flee(0,0,0)");
  assert_run(LW_SCRIPT_SPELL, "hit(x, 2, 3 + is_monster(4, 5));", "is_monster(4,5,0) hit(10,2,4)");
}

LW_TEST(a_run_that_goes_wrong_is_stopped_with_its_line) {
  const char *overflow = "1: The result is too large a number";
  assert_run(LW_SCRIPT_SPELL, "mana = 0;\r\nmana = 1 / mana;", "mana=0 2: Division by zero");
  assert_run(LW_SCRIPT_SPELL, "x = 9223372036854775807 + 1;", overflow);
  assert_run(LW_SCRIPT_SPELL, "x = (~9223372036854775807 - 1) / (~1);", overflow);
  assert_run(LW_SCRIPT_SPELL, "x = ~(~9223372036854775807 - 1);", overflow);
  assert_run(LW_SCRIPT_SPELL, "while {1} {x = x * x;}", overflow);
  assert_run(LW_SCRIPT_SPELL, "while {x < 400000} {x = x + 1;} mana = x;", "mana=400000");
  assert_run(LW_SCRIPT_SPELL, "while {1} {\nx = 0; while {x < 9} {x = x + 1;}}",
             "1: The script took more than a million steps");
  assert_run(LW_SCRIPT_SPELL, "while {x} {\rwhile {1} {y = 1;}}",
             "2: The script took more than a million steps");
}

LW_TEST(all_errors_are_told_at_once) {
  assert_faults(
      "x = helth;\nhit(1, 2);\nx = 1 +;\nx = 2\nif {is_wal(1, 2) @} {flee();}\nx = phealth;",
      "u1:5[health] w2:1 s3:8 s4:5[2;] s5:5[is_wall] s5:18 s5:22 u6:5");
  assert_faults("if {x} {x = 1;", "s1:8");
  assert_faults("x = 1; } x = 1.5; x = 99999999999999999999;", "s1:8[] s1:14 s1:23");
  assert_faults("x = hit(1, 2, 3); whlie {x} {x = 0;}", "s1:5 s1:19[while]");
}

LW_TEST(habits_from_c_are_one_error_each_with_the_mend) {
  assert_faults("if {x} {x = 1;} else {x = -1;}", "s1:17[] s1:27[~]");
  assert_faults("if (x < 1) {x = 1;}", "s1:4[{x < 1}]");
  assert_faults("if (x) | (y) {x = 1;}", "s1:4[{(x) | (y)}]");
  assert_faults("if {x && y || x = 1} {x = true;}", "s1:7[&] s1:12[|] s1:17[==] u1:27[1]");
  assert_faults("x++; x *= y + 1; x = x % 2;", "s1:1[x = x + 1] s1:6[x = x * (y + 1)] s1:24");
  assert_faults("int a = 1; x = a; // note", "s1:1[var] s1:19[]");
  assert_faults("for (x = 0; x < 2; x++) {y = 1;}", "s1:1");
}

LW_TEST(what_the_original_trips_over_is_a_warning) {
  assert_faults("x = 2*~3; hit(~1, ~2, (!3));", "d1:7[(~3)]");
  assert_faults("hit(1, 2, is_wall(1, 2));", "d1:11");
  assert_faults("while {is_wall(x, y)} {var a = 1; if {a} {var b = 1;}}", "d1:8 d1:24");
  assert_faults("while {health > 1} {hit(x, y, 1);}", "d1:1");
  assert_faults("while {health > x} {hit(x, y, 1); x = x + 1;}", "");
  assert_faults("if {x} {} x = 1", "d1:8[{health = health;] d1:15[1;]");
}

LW_TEST(nesting_is_bounded_but_length_is_not) {
  g_autofree char *brackets = g_strnfill(100000, '(');
  g_autofree char *deep = g_strconcat("x = ", brackets, NULL);
  assert_faults(deep, "s1:105");
  g_autoptr(GString) sum = g_string_new("0");
  for (int i = 0; i < 5000; i++)
    g_string_append(sum, "+1");
  assert_value(sum->str, 5000);
}

LW_TEST(any_jumble_of_tokens_is_refused_with_a_reason_or_compiles) {
  g_auto(GStrv) tokens =
      g_strsplit("if while var else x a 1 hit in_fov ( ) { } { } ; , = + ~ ! += \n é /*", " ", -1);
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int round = 0; round < 3000; round++) {
    g_autoptr(GString) code = g_string_new(NULL);
    for (int i = 0; i < round % 20; i++)
      g_string_append_printf(code, "%s ",
                             tokens[g_rand_int_range(random, 0, (int)g_strv_length(tokens))]);
    g_autoptr(GArray) faults = lw_faults_new();
    g_autoptr(LwScript) script = compile(LW_SCRIPT_SPELL, code->str, faults);
    g_assert_true(script || faults->len > 0);
    for (guint i = 0; i < faults->len; i++)
      g_assert_cmpuint(lw_span_end(g_array_index(faults, LwFault, i).span), <=, code->len);
  }
}

LW_TEST(a_script_tells_what_it_could_do) {
  g_autoptr(GArray) faults = lw_faults_new();
  g_autoptr(LwScript) plain = compile(LW_SCRIPT_BEHAVIOUR, "attack(0); health = phealth;", faults);
  g_autoptr(LwScript) fierce = compile(LW_SCRIPT_BEHAVIOUR, "attack(health);", faults);
  g_assert_true(lw_script_calls(plain, LW_CALL_ATTACK));
  g_assert_false(lw_script_calls(plain, LW_CALL_FLEE));
  g_assert_true(lw_script_writes(plain, LW_STAT_HEALTH));
  g_assert_false(lw_script_writes(plain, LW_STAT_PHEALTH));
  g_assert_false(lw_script_sets_damage(plain));
  g_assert_true(lw_script_sets_damage(fierce));
}
