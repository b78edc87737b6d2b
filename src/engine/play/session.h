/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One run of any game. It logs every input and keeps a state now and then, so that any earlier
 * moment can be had again by replaying. It has its own world, and cannot change the level. */
#pragma once

#include "engine/play/game.h"
#include "engine/play/rules.h"

typedef struct LwSession LwSession;

/* Where the player was after an input, in cells: the middle of cell 0,0 is 0.5,0.5. */
typedef struct {
  float x;
  float y;
  LwOutcome outcome;
} LwTrailPoint;

LwSession *lw_session_new(const LwFileKind *kind, const LwLevel *level, const LwSetup *setup,
                          GError **error);
void lw_session_free(LwSession *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwSession, lw_session_free)

/* After a win or a death, only LW_INPUT_RESTART does anything. */
void lw_session_step(LwSession *session, LwInput input);
/* Steps until the inputs end, a win or a death. */
void lw_session_play(LwSession *session, const LwInput *inputs, guint count);
/* Goes back to just after the first @count inputs, and forgets the rest. */
void lw_session_rewind(LwSession *session, guint count);

const LwStatus *lw_session_status(const LwSession *session);
const GByteArray *lw_session_inputs(const LwSession *session);
/* An LwTrailPoint for the start and one for each input. */
const GArray *lw_session_trail(const LwSession *session);
gboolean lw_session_has_effect(const LwSession *session, LwInput input);
/* These three are for a game in turns. They give 0, NULL and no LwAbilities if it has none. */
LwInput lw_session_input_for_key(const LwSession *session, gunichar character);
char *lw_session_read_log(const LwSession *session);
GArray *lw_session_abilities(const LwSession *session);
guint64 lw_session_hash(const LwSession *session);
void lw_session_draw_hit_boxes(const LwSession *session, LwDrawing *drawing);
void lw_session_draw(const LwSession *session, double blend, LwDrawing *drawing);
