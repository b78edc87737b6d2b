/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/boulderdash/movements.h"

#include <glib/gi18n.h>
#include <string.h>

#include "engine/games/boulderdash/rules/automaton.h"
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

/* Returns the input that a recorded @word stands for. Of a diagonal only the sideways part counts.
 */
static LwInput input_of(const char *word) {
  static const char *const letters[] = {"lL", "rR", "uU", "dD"};
  static const int directions[] = {LW_BD_LEFT, LW_BD_RIGHT, LW_BD_UP, LW_BD_DOWN};
  int action = strpbrk(word, "UDLRF") ? LW_BD_GRAB : LW_BD_STEP;
  int giving_up = strchr(word, 'k') ? LW_BD_SUICIDE : 0;

  for (guint i = 0; i < G_N_ELEMENTS(letters); i++)
    if (strpbrk(word, letters[i]))
      return (LwInput)(action + directions[i] + giving_up);
  return (LwInput)(LW_BD_WAIT + giving_up);
}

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
  if (word[strspn(word, "udlrUDLRFk." DIGITS)])
    return lw_fail(error, LW_ERROR_INVALID,
                   _("“%s” is not a move; separate moves with spaces, each one of . l r u d, a "
                     "capital to grab or k to give up, with an optional count"),
                   word);
  if (count_of(word) > LW_MAX_MOVES - inputs->len)
    return lw_fail(error, LW_ERROR_TOO_BIG, _("There are more than %d moves"), LW_MAX_MOVES);
  repeat(inputs, input_of(word), count_of(word));
  return TRUE;
}

static char *title_of(const LwCaveReplay *replay) {
  GString *title = g_string_new(NULL);
  if (replay->player && *replay->player)
    g_string_append_printf(title, _("%s · difficulty %d"), replay->player, replay->difficulty);
  else
    g_string_append_printf(title, _("Difficulty %d"), replay->difficulty);
  if (replay->score > 0)
    g_string_append_printf(title, " · %d", replay->score);
  return g_string_free(title, FALSE);
}

GArray *lw_cave_recordings(const LwLevel *level) {
  GArray *recordings = lw_recordings_new();
  const GArray *replays = lw_bdcff_replays(level);
  for (guint i = 0; i < replays->len; i++) {
    const LwCaveReplay *replay = &g_array_index(replays, LwCaveReplay, i);
    LwRecording recording = {title_of(replay), g_byte_array_new(), replay->seed,
                             replay->difficulty};
    g_auto(GStrv) words = g_strsplit_set(replay->movements, " \t\n", -1);
    for (char **word = words; *word; word++)
      if (**word)
        repeat(recording.inputs, input_of(*word), count_of(*word));
    repeat(recording.inputs, LW_BD_WAIT, IDLE_TICKS_AFTER_REPLAY);
    g_array_append_val(recordings, recording);
  }
  return recordings;
}
