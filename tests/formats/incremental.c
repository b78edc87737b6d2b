/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The model that edits keep up to date is the one that reading the text would give. */
#include "support/pyrunner.h"

#define SEEDS 40
#define COMMANDS 25

static const char *pick(GRand *random, const char *const *choices) {
  return choices[g_rand_int_range(random, 0, (int)g_strv_length((char **)choices))];
}

#define PICK(random, ...) pick(random, (const char *const[]){__VA_ARGS__, NULL})

static LwSource *ragged_level(GRand *random) {
  g_autoptr(GString) text = g_string_new("map @\n");
  for (int line = g_rand_int_range(random, 0, 32); line > 0; line--) {
    if (g_rand_int_range(random, 0, 5) == 0) {
      g_string_append(text, PICK(random, "", "; ###", "meta ###", "hint ...", "diglimit 0", "x $"));
    } else {
      g_string_append(text, PICK(random, "map ", "map  ", "\tMAP\t"));
      gboolean odd = g_rand_int_range(random, 0, 4) == 0;
      for (int x = g_rand_int_range(random, 0, 50); x > 0; x--)
        g_string_append(text, odd ? PICK(random, ".", " ", "é", "Q") : PICK(random, ".", "#", "0"));
    }
    g_string_append(text, PICK(random, "\n", "\r\n", "\r", " \n"));
  }
  return lw_test_source(text->str);
}

/* Paints @expected too. */
static LwCommand *random_command(GRand *random, LwSymbol expected[LW_LEV_HEIGHT][LW_LEV_WIDTH]) {
  LwCommand *command = lw_command_new("Scribble");
  if (g_rand_int_range(random, 0, 5) == 0) {
    const char *key = PICK(random, "meta", "hint", "artwork");
    lw_command_set(command, key, PICK(random, "###", "...", "", "é"));
  }
  int x = g_rand_int_range(random, 0, LW_LEV_WIDTH);
  int y = g_rand_int_range(random, 0, LW_LEV_HEIGHT);
  for (int count = g_rand_int_range(random, 1, 6); count > 0; count--) {
    expected[y][x] = (guchar)LW_TEST_LEV_SYMBOLS[g_rand_int_range(random, 0, 50)];
    lw_command_set_cell(command, 0, x, y, expected[y][x]);
    x = (x + g_rand_int_range(random, 0, 2)) % LW_LEV_WIDTH;
    y = (y + g_rand_int_range(random, 0, 2)) % LW_LEV_HEIGHT;
  }
  return command;
}

static void copy_cells(const LwSource *source, LwSymbol cells[LW_LEV_HEIGHT][LW_LEV_WIDTH]) {
  for (int y = 0; y < LW_LEV_HEIGHT; y++)
    for (int x = 0; x < LW_LEV_WIDTH; x++)
      cells[y][x] = lw_grid_get(&lw_test_level(source)->grids[0], x, y);
}

LW_TEST(edits_change_their_cells_alone_and_agree_with_a_fresh_read) {
  for (guint32 seed = 1; seed <= SEEDS; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(LwSource) source = ragged_level(random);
    LwSymbol expected[LW_LEV_HEIGHT][LW_LEV_WIDTH];
    LwSymbol found[LW_LEV_HEIGHT][LW_LEV_WIDTH];
    copy_cells(source, expected);
    for (int i = 0; i < COMMANDS; i++) {
      g_autoptr(LwCommand) command = random_command(random, expected);
      lw_test_apply(source, command);
      copy_cells(source, found);
      g_assert_cmpmem(found, sizeof found, expected, sizeof expected);
    }
  }
}

LW_TEST(a_whole_history_undoes_to_the_first_bytes_and_no_snapshot_changes) {
  for (guint32 seed = 1; seed <= SEEDS; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(LwSource) source = ragged_level(random);
    g_autofree char *original = g_strdup(source->text->str);
    LwSymbol unused[LW_LEV_HEIGHT][LW_LEV_WIDTH];
    LwLevel *snapshots[COMMANDS];
    char *descriptions[COMMANDS];
    GPtrArray *history[COMMANDS];
    for (int i = 0; i < COMMANDS; i++) {
      snapshots[i] = lw_level_ref(lw_test_level(source));
      descriptions[i] = lw_test_describe(snapshots[i]);
      g_autoptr(LwCommand) command = random_command(random, unused);
      history[i] = lw_source_run(source, 0, command, NULL);
    }
    for (int i = COMMANDS; i-- > 0;) {
      g_autoptr(GPtrArray) undo = history[i];
      g_autoptr(LwLevel) snapshot = snapshots[i];
      g_autofree char *then = descriptions[i];
      g_autofree char *kept = lw_test_describe(snapshot);
      g_assert_cmpstr(kept, ==, then);
      lw_source_revert(source, undo);
      g_autofree char *undone = lw_test_describe(lw_test_level(source));
      g_assert_cmpstr(undone, ==, then);
    }
    g_assert_cmpstr(source->text->str, ==, original);
  }
}

LW_TEST(a_cell_edit_copies_one_row_and_reads_nothing_again) {
  g_autoptr(LwSource) source = lw_test_source("map @..\nmap ###\n");
  g_autoptr(LwLevel) before = lw_level_ref(lw_test_level(source));
  lw_test_set_cell(source, 1, 0, '$');
  const LwLevel *after = lw_test_level(source);
  g_assert_cmpint(lw_grid_get(&before->grids[0], 1, 0), ==, '.');
  g_assert_cmpint(lw_grid_get(&after->grids[0], 1, 0), ==, '$');
  g_assert_true(lw_grid_row(&after->grids[0], 1) == lw_grid_row(&before->grids[0], 1));
  g_assert_true(after->properties == before->properties);
}
