/* SPDX-License-Identifier: GPL-3.0-or-later */
/* PyRunner's check rules, their places and their quick fixes. In these files cell x,y is at line
 * y + 1 and column x + 6, and the options start on line 23. */
#include "support/pyrunner.h"

#define EIGHTY "ééééééééé ........................................ ééééééééé ééééééééé ééééééééé"

/* The top row is given a floor, wherever the drawing leaves room for one. */
static LwSource *level(const char *options, const char *drawing) {
  g_autofree char *with_hint = g_strconcat(options, "\nhint Run", NULL);
  g_autofree char *text = lw_test_lev_text((LwPoint){0, 0}, with_hint, drawing);
  for (char *cell = strchr(text, '\n') + strlen("\nmap  "); *cell != '\n'; cell++)
    if (*cell == '.')
      *cell = '%';
  return lw_test_source(text);
}

/* A sound level, with the first @old of its text replaced. */
static LwSource *spoiled(const char *old, const char *new) {
  g_autofree char *sound = lw_test_lev_text((LwPoint){0, 0}, "; end\nhint Run", "@$\n##\n");
  g_autoptr(GString) text = g_string_new(sound);
  g_assert_cmpuint(g_string_replace(text, old, new, 1), ==, 1);
  return lw_test_source(text->str);
}

static void assert_problems(const LwSource *source, const char *expected) {
  g_autofree char *found = lw_test_list_problems(source);
  g_assert_cmpstr(found, ==, expected);
}

/* Frees @source. */
static void assert_finds(LwSource *source, const char *expected) {
  assert_problems(source, expected);
  lw_source_free(source);
}

/* The same, where the first problem's fix must leave just @after. */
static void assert_mends(LwSource *source, const char *before, const char *after) {
  assert_problems(source, before);
  g_autoptr(GPtrArray) problems = lw_test_check(source);
  const LwProblem *problem = problems->pdata[0];
  g_assert_nonnull(problem->fix);
  lw_test_apply(source, problem->fix);
  assert_finds(source, after);
}

LW_TEST(a_sound_level_has_no_problems) {
  assert_finds(level("", "@$!?L\n"), "");
  assert_finds(level("numstages 0", "@\n"), "");
  assert_finds(level("numstages 2\nhint A\nhint A\nmeta " EIGHTY, "@$Tl\n"), "");
}

LW_TEST(player_start) {
  assert_mends(
      level("numstages 0", "=\n=\n=\n=\n=\n=\n=\n=\n=\n=\n=\n=\n=\n=\n=\n=\n=\n=\n=\n=\n=\n=\n"),
      "error player-start 1:6", "");
  assert_mends(level("", "@$\n..@@\n"), "error player-start 2:8 at 2,1", "");
}

LW_TEST(regen_point) {
  assert_mends(level("", "@$\n.!\n"), "error regen-point 2:7 at 1,1", "");
  assert_mends(level("", "@$!R\n"), "error regen-point 1:8 at 2,0", "");
  assert_mends(level("numstages 2", "@$TEr\n"), "error regen-point 1:9 at 3,0", "");
  assert_mends(level("numstages 2", "@$Te\n"), "error regen-point 1:9 at 3,0", "");
}

LW_TEST(a_regen_point_may_come_with_or_before_its_enemies) {
  assert_finds(level("", "@$ER\n"), "");
  assert_finds(level("numstages 2", "@$TeR\n"), "");
  assert_finds(level("", "@$e\n"), "warning unused-stage-object 1:8 at 2,0");
}

LW_TEST(no_exit) {
  assert_mends(level("exitattop no", "@$\n"), "error no-exit 23:11", "");
  assert_mends(level("exitattop no", "@$_\n"), "error no-exit 23:11", "");
  assert_finds(level("exitattop no", "@$x\n"),
               "error no-exit 23:11\nwarning unused-stage-object 1:8 at 2,0");
  assert_finds(level("exitattop no", "@$0\n"), "");
  assert_finds(level("exitattop no", "@$X\n"), "");
}

LW_TEST(bad_option) {
  assert_mends(level("numstages 3", "@$\n"), "error bad-option 23:11", "");
  assert_mends(level("  diglimit  -1", "@$\n"), "error bad-option 23:13", "");
  assert_mends(level("diglimit many", "@$\n"), "error bad-option 23:10", "");
  assert_mends(level("diglimit", "@$\n"), "error bad-option 23:9", "");
  assert_mends(level("diglimit x\ndiglimit 3", "@$\n"),
               "error bad-option 23:10\nwarning repeated-option 24:1", "");
}

LW_TEST(an_odd_word_for_false_is_only_a_note) {
  assert_finds(level("vertwrap ture", "@$\n"), "note unclear-option 23:10");
}

LW_TEST(map_size) {
  assert_mends(spoiled("##.", "##"), "warning map-size 2:45", "");
  assert_mends(spoiled("##", "##%%"), "warning map-size 2:46", "");
  assert_mends(spoiled("; end", "map  @@@"), "warning map-size 23:6", "");
  assert_mends(spoiled("map  ..", ";"), "warning map-size 22:6", "");
  assert_mends(lw_test_source("map @.\nmap\nnumstages 0\nhint Run"),
               "warning map-size 1:7\nwarning map-size 2:4", "");
}

LW_TEST(a_long_row_that_is_cut_after_a_space_still_ends_up_40_wide) {
  g_autoptr(LwSource) source = spoiled("..\n", "  top\n");
  g_autoptr(GPtrArray) problems = lw_test_check(source);
  const LwProblem *size = problems->pdata[1];
  g_assert_cmpstr(size->rule, ==, "map-size");
  lw_test_apply(source, size->fix);
  assert_problems(source, "");
}

LW_TEST(unknown_symbol) {
  assert_mends(level("", "@$\n.Q.Q\n"), "warning unknown-symbol 2:7 at 1,1", "");
  assert_mends(level("", "@$ .\n"), "warning unknown-symbol 1:8 at 2,0", "");
  assert_mends(spoiled("@$..", "@$é😀"),
               "warning unknown-symbol 1:8 at 2,0\nwarning unknown-symbol 1:9 at 3,0",
               "warning unknown-symbol 1:9 at 3,0");
}

LW_TEST(unknown_option) {
  assert_mends(level("\n colour red", "@$\n"), "warning unknown-option 24:2", "");
}

LW_TEST(repeated_option) {
  assert_mends(level("meta A\nMeta B", "@$\n"), "warning repeated-option 24:1", "");
}

LW_TEST(text_too_long) {
  assert_finds(level("meta !" EIGHTY, "@$\n"), "warning text-too-long 23:6");
  assert_finds(level("hint A\nhint !" EIGHTY, "@$\n"), "warning text-too-long 24:6");
}

LW_TEST(unused_stage_object) {
  assert_mends(level("numstages 0", "@$L\n"), "warning unused-stage-object 1:8 at 2,0", "");
  assert_mends(level("", "@$T\n...l\n"), "warning unused-stage-object 2:9 at 3,1", "");
}

LW_TEST(empty_stage) {
  assert_mends(level("", "@~\n"), "warning empty-stage 1:6", "");
  assert_mends(level("numstages 2", "@$\n"), "warning empty-stage 23:11", "");
  assert_finds(level("numstages 2", "@T\n"), "warning empty-stage 23:11");
}

LW_TEST(errors_come_first_and_then_the_order_of_the_text) {
  assert_finds(level("colour red\nnumstages 9", "@$Q\n"), "error bad-option 24:11\n"
                                                          "warning unknown-symbol 1:8 at 2,0\n"
                                                          "warning unknown-option 23:1");
}

static LwSource *messy_level(GRand *random) {
  static const char *const options[] = {
      "numstages 0", "numstages 2", "numstages x", "exitattop no", "diglimit -1", "colour red", "",
  };
  static const char symbols[] = "....##  Q@!?$TLeR0";
  g_autoptr(GString) text = g_string_new("map #\n");
  for (int count = g_rand_int_range(random, 0, 5); count > 0; count--)
    g_string_append_printf(text, "%s\n",
                           options[g_rand_int_range(random, 0, G_N_ELEMENTS(options))]);
  int variety = g_rand_int_range(random, 1, sizeof symbols);
  for (int rows = g_rand_int_range(random, 0, 26); rows > 0; rows--) {
    g_string_append(text, "map ");
    for (int cells = g_rand_int_range(random, 36, 46); cells > 0; cells--)
      g_string_append_c(text, symbols[g_rand_int_range(random, 0, variety)]);
    g_string_append(text, rows > 1 ? "\n" : "");
  }
  return lw_test_source(text->str);
}

static guint count_alike(const GPtrArray *problems, const LwProblem *model) {
  guint count = 0;
  for (guint i = 0; i < problems->len; i++) {
    const LwProblem *problem = problems->pdata[i];
    count += g_str_equal(problem->rule, model->rule);
  }
  return count;
}

LW_TEST(in_any_mess_every_fix_removes_its_problem) {
  for (guint32 seed = 1; seed <= 150; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(LwSource) messy = messy_level(random);
    g_autoptr(GPtrArray) before = lw_test_check(messy);
    for (guint i = 0; i < before->len; i++) {
      const LwProblem *problem = before->pdata[i];
      if (!problem->fix)
        continue;
      g_autoptr(LwSource) source = lw_test_source(messy->text->str);
      lw_test_apply(source, problem->fix);
      g_autoptr(GPtrArray) after = lw_test_check(source);
      if (count_alike(after, problem) >= count_alike(before, problem))
        lw_test_fail(LW_HERE, "“%s” did not mend “%s” in\n%s", problem->fix->name, problem->message,
                     messy->text->str);
    }
  }
}
