/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/analysis/run-path.h"

#include <string.h>

/* In the order of lw_point_beside(), and then the letter for staying. */
static const char letters[] = "lrud.";

static LwPoint follow(LwPoint cell, int letter) {
  return letter < LW_N_DIRECTIONS ? lw_point_beside(cell, letter) : cell;
}

/* The letter that leads to step @index, or 0 if none does. */
static char letter_for(const LwStory *story, guint index) {
  for (int letter = 0; index > 0 && letters[letter]; letter++)
    if (lw_point_equal(follow(lw_story_step(story, index - 1)->cell, letter),
                       lw_story_step(story, index)->cell))
      return letters[letter];
  return 0;
}

char *lw_run_path_write(const LwStory *story) {
  GString *text = g_string_new(NULL);
  for (guint start = 0, end = 1; start < story->steps->len; start = end++) {
    char letter = letter_for(story, start);
    while (letter && end < story->steps->len && letter_for(story, end) == letter)
      end++;

    LwPoint cell = lw_story_step(story, start)->cell;
    if (!letter)
      g_string_append_printf(text, "%d,%d ", cell.x, cell.y);
    else if (end - start == 1)
      g_string_append_printf(text, "%c ", letter);
    else
      g_string_append_printf(text, "%c%u ", letter, end - start);
  }
  return g_strchomp(g_string_free(text, FALSE));
}

static gboolean read_cell(const char *word, LwPoint *cell) {
  g_auto(GStrv) parts = g_strsplit(word, ",", 2);
  gint64 x = 0;
  gint64 y = 0;
  if (g_strv_length(parts) != 2 ||
      !g_ascii_string_to_signed(parts[0], 10, G_MININT16, G_MAXINT16, &x, NULL) ||
      !g_ascii_string_to_signed(parts[1], 10, G_MININT16, G_MAXINT16, &y, NULL))
    return FALSE;

  *cell = (LwPoint){(int)x, (int)y};
  return TRUE;
}

guint lw_run_path_find_stray(const char *path, const LwStory *story) {
  g_auto(GStrv) words = g_strsplit(path, " ", -1);
  LwPoint cell = {0, 0};
  guint step = 0;

  for (char **word = words; *word && **word; word++) {
    const char *letter = strchr(letters, **word);
    guint64 count = 1;
    gboolean is_read =
        letter ? !(*word)[1] || g_ascii_string_to_unsigned(*word + 1, 10, 1, G_MAXINT, &count, NULL)
               : read_cell(*word, &cell);
    if (!is_read)
      return 0;

    for (; count > 0 && step < story->steps->len; count--, step++) {
      cell = letter ? follow(cell, (int)(letter - letters)) : cell;
      if (step > 0 && !lw_point_equal(cell, lw_story_step(story, step)->cell))
        return step;
    }
  }
  return 0;
}
