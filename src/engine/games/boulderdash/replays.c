/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/boulderdash/replays.h"

#include <glib/gi18n.h>

#include "engine/games/boulderdash/boulderdash.h"
#include "engine/games/boulderdash/movements.h"
#include "engine/play/moves.h"
#include "engine/play/session.h"
#include "formats/boulderdash/bdcff.h"

/* A game as it is played in the cave today. */
typedef struct {
  LwCaveReplay replay;
  int seconds;
} Game;

static void clear_game(Game *game) {
  g_free(game->replay.movements);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Game, clear_game)

/* Only a game that is won has more than its lack of success. */
static Game play(const LwLevel *shown, const LwRecording *run) {
  g_autoptr(LwLevel) level = lw_bdcff_format.vary(shown, run->difficulty);
  g_autoptr(LwSession) session =
      lw_session_new(&lw_bdcff_file_kind, level, &(LwSetup){.seed = run->seed}, NULL);
  if (session)
    lw_session_play(session, run->inputs->data, run->inputs->len);
  if (!session || lw_session_status(session)->outcome != LW_OUTCOME_WON)
    return (Game){0};

  const GByteArray *inputs = lw_session_inputs(session);
  g_autoptr(LwCave) cave = lw_bdcff_build(level, run->seed, NULL);
  return (Game){{.difficulty = run->difficulty,
                 .seed = run->seed,
                 .movements = lw_moves_to_text(&lw_bdcff_file_kind, inputs->data, inputs->len),
                 .score = lw_session_status(session)->score,
                 .success = TRUE,
                 .checksum = lw_bdcff_checksum(cave)},
                (int)lw_session_status(session)->seconds};
}

static Game play_again(const LwLevel *level, const LwCaveReplay *replay) {
  g_autoptr(GByteArray) inputs = lw_cave_read_movements(replay->movements);
  return play(level, &(LwRecording){NULL, inputs, replay->seed, replay->difficulty});
}

static gboolean is_stale(const LwCaveReplay *replay, const Game *today) {
  return !today->replay.success || today->replay.checksum != replay->checksum;
}

static void add_replay(LwCommand *command, const Game *game) {
  lw_command_add(command, (LwEdit){LW_EDIT_INSERT, .path = g_strdup(LW_BDCFF_REPLAY_PATH),
                                   .text = lw_bdcff_write_replay(&game->replay, game->seconds)});
}

/* Removes replay @index, and writes it anew at the end if it still wins. */
static void mend(LwCommand *command, guint index, const Game *today) {
  g_autofree char *path = g_strdup_printf(LW_BDCFF_REPLAY_PATH "[%u]", index);
  lw_command_remove(command, path);
  if (today->replay.success)
    add_replay(command, today);
}

/* The last goes first, so that the others keep their numbers. */
static void mend_all(const LwLevel *level, LwCommand *command) {
  const GArray *replays = lw_bdcff_replays(level);
  for (guint i = replays->len; i-- > 0;) {
    const LwCaveReplay *replay = &g_array_index(replays, LwCaveReplay, i);
    if (!replay->is_ours)
      continue;
    g_auto(Game) today = play_again(level, replay);
    if (is_stale(replay, &today))
      mend(command, i, &today);
  }
}

static gboolean has_replay(const LwLevel *level, const LwCaveReplay *wanted) {
  const GArray *replays = lw_bdcff_replays(level);
  for (guint i = 0; i < replays->len; i++) {
    const LwCaveReplay *replay = &g_array_index(replays, LwCaveReplay, i);
    if (!replay->is_ours || replay->difficulty != wanted->difficulty ||
        replay->seed != wanted->seed)
      continue;
    g_auto(Game) today = play_again(level, replay);
    if (g_strcmp0(today.replay.movements, wanted->movements) == 0)
      return TRUE;
  }
  return FALSE;
}

gboolean lw_cave_record(const LwLevel *level, const LwRecording *win, LwCommand *command) {
  g_auto(Game) game = play(level, win);
  if (!game.replay.success)
    return FALSE;

  if (command->edits->len == 0)
    mend_all(level, command);
  if (!has_replay(level, &game.replay))
    add_replay(command, &game);
  return TRUE;
}

void lw_cave_check_replays(const LwLevel *level, GPtrArray *problems) {
  const GArray *replays = lw_bdcff_replays(level);
  for (guint i = 0; i < replays->len; i++) {
    const LwCaveReplay *replay = &g_array_index(replays, LwCaveReplay, i);
    if (!replay->is_ours)
      continue;
    g_auto(Game) today = play_again(level, replay);
    if (!is_stale(replay, &today))
      continue;

    gboolean wins = today.replay.success;
    LwProblem *problem = lw_problems_add(
        problems, LW_SEVERITY_WARNING, "stale-replay", replay->span,
        wins ? _("Recorded game %u still wins, but GDash will reject it since the cave has changed")
             : _("Recorded game %u no longer wins"),
        i + 1);
    mend(lw_problem_offer_fix(problem, wins ? _("Record It Again") : _("Remove It")), i, &today);
  }
}
