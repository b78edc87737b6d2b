/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Other people's BDCFF files, and the starting grids that GDash builds from them. */
#include "formats/boulderdash/bdcff.h"

#include "support/caves.h"
#include "support/cli.h"
#include "support/levels.h"

static int number_of(const cJSON *game, const char *key) {
  return cJSON_GetObjectItem(game, key)->valueint;
}

static void check_grid(const LwSource *source, const cJSON *game) {
  const LwLevel *easiest = lw_source_level(source, number_of(game, "cave") - 1);
  const LwCaveReplay *replay =
      &g_array_index(lw_bdcff_replays(easiest), LwCaveReplay, number_of(game, "replay") - 1);
  g_autoptr(LwLevel) level = lw_bdcff_format.vary(easiest, replay->difficulty);
  g_autoptr(GError) error = NULL;
  g_autoptr(LwCave) cave = lw_bdcff_build(level, replay->seed, &error);
  g_assert_no_error(error);
  g_autoptr(GString) expected = g_string_new(NULL);
  g_autoptr(GString) built = g_string_new(NULL);
  for (const cJSON *row = cJSON_GetObjectItem(game, "grid")->child; row; row = row->next)
    g_string_append(expected, row->valuestring);
  for (int i = 0; i < cave->width * cave->height; i++)
    g_string_append_c(built, lw_test_element_letter(cave->cells[i]));
  g_assert_cmpstr(built->str, ==, expected->str);
}

LW_TEST(every_recorded_game_starts_from_its_grid) {
  g_autoptr(GPtrArray) lists = lw_test_corpus("boulderdash", "cases.jsonl");
  if (!lists)
    return;
  g_autoptr(GPtrArray) paths = lw_test_corpus("boulderdash", ".bd");
  g_autoptr(GString) text = lw_test_read(lists->pdata[0]);
  g_auto(GStrv) lines = g_strsplit(g_strchomp(text->str), "\n", -1);
  guint checked = 0;
  for (guint i = 0; i < paths->len; i++) {
    g_autoptr(LwSource) source = lw_test_load(paths->pdata[i]);
    for (char **line = lines; *line; line++) {
      if (!strstr(*line, strrchr(paths->pdata[i], '/') + 1))
        continue;
      g_autoptr(cJSON) game = cJSON_Parse(*line);
      check_grid(source, game);
      checked++;
    }
  }
  g_assert_cmpuint(checked, ==, g_strv_length(lines));
}

static void check_import(const char *name, guint caves, guint refused) {
  g_autoptr(GPtrArray) paths = lw_test_corpus("boulderdash", name);
  if (!paths)
    return;
  g_autoptr(LwSource) source = lw_test_load(paths->pdata[0]);
  guint count = 0;
  for (guint i = 0; i < source->levels->len; i++) {
    count += lw_source_level(source, i)->refusal != NULL;
    g_assert_cmpuint(lw_bdcff_warnings(lw_source_level(source, i))->len, ==, 0);
  }
  g_assert_cmpuint(source->levels->len, ==, caves);
  g_assert_cmpuint(count, ==, refused);
  g_autoptr(LwTestOutput) output =
      lw_test_cli("convert '%s' maps --overwrite", (char *)paths->pdata[0]);
  g_assert_cmpint(output->status, ==, refused == caves ? 2 : 0);
  if (refused < caves)
    lw_assert_cli("check maps", 0, "");
}

LW_TEST(classic_caves_import_and_convert_without_errors) {
  check_import("map-cws.bd", 15, 0);
  check_import("map-max.bd", 18, 0);
  check_import("map-nonclassic.bd", 1, 1);
  check_import("rockfort2.bd", 24, 3);
}

/* The scores are those that GDash wrote beside these replays. */
LW_TEST(games_among_vertical_and_two_way_growing_walls_end_as_in_gdash) {
  static const struct {
    int cave;
    int replay;
    const char *ending;
  } games[] = {{5, 2, "won after 76 ticks at 38,1, score 516"},
               {9, 2, "won after 1062 ticks at 2,2, score 822"},
               {21, 1, "won after 1819 ticks at 16,21, score 692"}};
  g_autoptr(GPtrArray) paths = lw_test_corpus("boulderdash", "rockfort2.bd");
  for (guint i = 0; paths && i < G_N_ELEMENTS(games); i++) {
    g_autoptr(LwTestOutput) output =
        lw_test_cli("play '%s' --level %d --recorded %d", (char *)paths->pdata[0], games[i].cave,
                    games[i].replay);
    lw_assert_contains(output->out, games[i].ending);
  }
}

/* How many lines are added, removed or changed, if all else is the same before and after them. */
static guint count_changed_lines(const char *before, const char *after) {
  g_auto(GStrv) old = g_strsplit(before, "\n", -1);
  g_auto(GStrv) new = g_strsplit(after, "\n", -1);
  guint old_end = g_strv_length(old);
  guint new_end = g_strv_length(new);
  guint start = 0;
  while (start < MIN(old_end, new_end) && g_str_equal(old[start], new[start]))
    start++;
  for (; MIN(old_end, new_end) > start && g_str_equal(old[old_end - 1], new[new_end - 1]);
       old_end--)
    new_end--;
  return MAX(old_end, new_end) - start;
}

static void paint_and_undo(LwSource *source, guint index, LwPoint cell) {
  g_autofree char *before = g_strdup(source->text->str);
  LwSymbol old = lw_grid_get(&lw_source_level(source, index)->grids[0], cell.x, cell.y);
  LwSymbol symbol = old == 'd' ? 'r' : 'd';
  g_autoptr(LwCommand) command = lw_command_new("Paint");
  lw_command_set_cell(command, 0, cell.x, cell.y, symbol);
  g_autoptr(GPtrArray) undo = lw_source_run(source, index, command, NULL);

  g_assert_cmpint(lw_grid_get(&lw_source_level(source, index)->grids[0], cell.x, cell.y), ==,
                  symbol);
  g_assert_cmpuint(count_changed_lines(before, source->text->str), ==, 1);
  lw_source_revert(source, undo);
}

LW_TEST(one_painted_cell_changes_one_line_and_every_file_saves_as_it_was) {
  g_autoptr(GPtrArray) paths = lw_test_corpus("boulderdash", ".bd");
  for (guint i = 0; paths && i < paths->len; i++) {
    g_autoptr(LwSource) source = lw_test_load(paths->pdata[i]);
    for (guint j = 0; j < source->levels->len; j++)
      paint_and_undo(source, j, (LwPoint){1 + (int)j % 8, 1 + (int)j % 5});

    g_assert_true(lw_source_save(source, "saved.bd", NULL));
    g_autoptr(GString) original = lw_test_read(paths->pdata[i]);
    g_autoptr(GString) saved = lw_test_read("saved.bd");
    g_assert_true(g_string_equal(original, saved));
  }
}

LW_TEST(the_checksum_is_the_one_that_gdash_writes) {
  g_autoptr(GPtrArray) paths = lw_test_corpus("boulderdash", "expert1.bd");
  g_autoptr(LwSource) source = paths ? lw_test_load(paths->pdata[0]) : NULL;
  for (guint i = 0; source && i < source->levels->len; i++) {
    const GArray *replays = lw_bdcff_replays(lw_source_level(source, i));
    for (guint j = 0; j < replays->len; j++) {
      const LwCaveReplay *replay = &g_array_index(replays, LwCaveReplay, j);
      g_autoptr(LwLevel) level =
          lw_bdcff_format.vary(lw_source_level(source, i), replay->difficulty);
      g_autoptr(LwCave) cave = lw_bdcff_build(level, replay->seed, NULL);
      if (cave)
        g_assert_cmpuint(lw_bdcff_checksum(cave), ==, replay->checksum);
    }
  }
}
