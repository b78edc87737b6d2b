/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/boulderdash/movements.h"

#include <glib/gi18n.h>
#include <string.h>

#include "engine/games/boulderdash/rules/automaton.h"
#include "engine/games/boulderdash/rules/words.h"
#include "engine/play/moves.h"
#include "formats/boulderdash/bdcff.h"
#include "formats/text/error.h"

#define DIGITS "0123456789"
#define IDLE_TICKS_AFTER_REPLAY 15

/* In the order of the inputs. */
const LwMove lw_cave_moves[] = {
    {".", LW_CONTROL_NONE, FALSE},
    {"u", LW_CONTROL_UP, FALSE},
    {"r", LW_CONTROL_RIGHT, FALSE},
    {"d", LW_CONTROL_DOWN, FALSE},
    {"l", LW_CONTROL_LEFT, FALSE},
    {"U", LW_CONTROL_GRAB_UP, FALSE},
    {"R", LW_CONTROL_GRAB_RIGHT, FALSE},
    {"D", LW_CONTROL_GRAB_DOWN, FALSE},
    {"L", LW_CONTROL_GRAB_LEFT, FALSE},
    {.token = "k"},
    {.token = "uk"},
    {.token = "rk"},
    {.token = "dk"},
    {.token = "lk"},
    {.token = "Uk"},
    {.token = "Rk"},
    {.token = "Dk"},
    {.token = "Lk"},
    {NULL},
};

static guint64 count_of(const char *word) {
  const char *number = strpbrk(word, DIGITS);
  return number ? g_ascii_strtoull(number, NULL, 10) : 1;
}

/* Appends @input @count times, or as many times as there is room for. */
static void repeat(GByteArray *inputs, LwInput input, guint64 count) {
  guint before = inputs->len;
  count = MIN(count, LW_MAX_MOVES - before);
  g_byte_array_set_size(inputs, before + count);
  if (count > 0)
    memset(inputs->data + before, input, count);
}

/* In a file any other character means nothing, but here it would hide a slip of the finger. */
gboolean lw_cave_read_move(const char *word, GByteArray *inputs, GError **error) {
  if (lw_cave_read_word(word) < 0)
    return lw_fail(error, LW_ERROR_INVALID,
                   _("“%s” is not a move; separate moves with spaces, each one of . l r u d, a "
                     "capital to grab or k to give up, with an optional count"),
                   word);
  if (count_of(word) > LW_MAX_MOVES - inputs->len)
    return lw_fail(error, LW_ERROR_TOO_BIG, _("There are more than %d moves"), LW_MAX_MOVES);
  repeat(inputs, lw_cave_input_of_word(word), count_of(word));
  return TRUE;
}

static char *title_of(const LwCaveReplay *replay) {
  GString *title = g_string_new(NULL);
  if (replay->player && *replay->player)
    g_string_append_printf(title, _("%s, difficulty %d"), replay->player, replay->difficulty);
  else
    g_string_append_printf(title, _("Difficulty %d"), replay->difficulty);
  if (replay->score > 0)
    g_string_append_printf(title, ngettext(" · %d point", " · %d points", replay->score),
                           replay->score);
  return g_string_free(title, FALSE);
}

GByteArray *lw_cave_read_movements(const char *movements) {
  GByteArray *inputs = g_byte_array_new();
  g_auto(GStrv) words = g_strsplit_set(movements, " \t\n", -1);
  for (char **word = words; *word; word++)
    if (**word)
      repeat(inputs, lw_cave_input_of_word(*word), count_of(*word));
  repeat(inputs, LW_BD_WAIT, IDLE_TICKS_AFTER_REPLAY);
  return inputs;
}

GArray *lw_cave_recordings(const LwLevel *level) {
  GArray *recordings = lw_recordings_new();
  const GArray *replays = lw_bdcff_replays(level);
  for (guint i = 0; i < replays->len; i++) {
    const LwCaveReplay *replay = &g_array_index(replays, LwCaveReplay, i);
    LwRecording recording = {title_of(replay), lw_cave_read_movements(replay->movements),
                             replay->seed, replay->difficulty};
    g_array_append_val(recordings, recording);
  }
  return recordings;
}
