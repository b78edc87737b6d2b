/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/play/session.h"

#include <glib/gi18n.h>

#include "engine/play/random.h"

#define INPUTS_PER_KEYFRAME 128

struct LwSession {
  const LwRules *rules;
  gpointer world;
  gpointer state;
  gsize state_size;
  LwStatus status;
  GByteArray *inputs;
  GPtrArray *keyframes; /* the state after every INPUTS_PER_KEYFRAME inputs, from none */
  GArray *trail;
};

static void read_status(LwSession *session) {
  session->status = (LwStatus){0};
  session->rules->mechanics->status(session->world, session->state, &session->status);
  if (session->status.prompt)
    session->status.message = _(session->status.prompt);
  if (session->status.tick_seconds <= 0)
    session->status.tick_seconds = session->rules->tick_seconds;
  if (!session->rules->ticks_vary)
    session->status.seconds = session->status.ticks * session->rules->tick_seconds;
}

static void record(LwSession *session) {
  read_status(session);
  double centre = session->rules->cell_centre;
  LwTrailPoint point = {(float)(session->status.x + centre), (float)(session->status.y + centre),
                        session->status.outcome};
  g_array_append_val(session->trail, point);
  if (session->inputs->len % INPUTS_PER_KEYFRAME == 0)
    g_ptr_array_add(session->keyframes, g_memdup2(session->state, session->state_size));
}

LwSession *lw_session_new(const LwFileKind *kind, const LwLevel *level, const LwSetup *setup,
                          GError **error) {
  if (level->refusal) {
    g_propagate_error(error, g_error_copy(level->refusal));
    return NULL;
  }
  if (!lw_kind_check_plays(kind, error))
    return NULL;
  gpointer world = kind->rules->world_new(level, setup, error);
  if (!world)
    return NULL;

  LwSession *session = g_new0(LwSession, 1);
  session->rules = kind->rules;
  session->world = world;
  session->state_size = kind->rules->mechanics->state_size(world);
  session->state = g_malloc0(session->state_size);
  session->inputs = g_byte_array_new();
  session->keyframes = g_ptr_array_new_with_free_func(g_free);
  session->trail = g_array_new(FALSE, FALSE, sizeof(LwTrailPoint));
  kind->rules->mechanics->start(world, session->state, NULL);
  record(session);
  return session;
}

void lw_session_free(LwSession *session) {
  session->rules->world_free(session->world);
  g_free(session->state);
  g_byte_array_unref(session->inputs);
  g_ptr_array_unref(session->keyframes);
  g_array_unref(session->trail);
  g_free(session);
}

static void advance(LwSession *session, LwInput input) {
  if (input != LW_INPUT_RESTART) {
    session->rules->mechanics->step(session->world, session->state, input);
    return;
  }
  g_autofree gpointer before = session->state;
  session->state = g_malloc0(session->state_size);
  session->rules->mechanics->start(session->world, session->state, before);
}

void lw_session_step(LwSession *session, LwInput input) {
  if (session->status.outcome != LW_OUTCOME_PLAYING && input != LW_INPUT_RESTART)
    return;
  advance(session, input);
  g_byte_array_append(session->inputs, &input, 1);
  record(session);
}

void lw_session_play(LwSession *session, const LwInput *inputs, guint count) {
  for (guint i = 0; i < count && session->status.outcome == LW_OUTCOME_PLAYING; i++)
    lw_session_step(session, inputs[i]);
}

void lw_session_rewind(LwSession *session, guint count) {
  g_return_if_fail(count <= session->inputs->len);
  guint keyframe = count / INPUTS_PER_KEYFRAME;
  g_ptr_array_set_size(session->keyframes, (int)keyframe + 1);
  g_byte_array_set_size(session->inputs, count);
  g_array_set_size(session->trail, count + 1);
  memcpy(session->state, session->keyframes->pdata[keyframe], session->state_size);
  for (guint i = keyframe * INPUTS_PER_KEYFRAME; i < count; i++)
    advance(session, session->inputs->data[i]);
  read_status(session);
}

const LwStatus *lw_session_status(const LwSession *session) {
  return &session->status;
}

const GByteArray *lw_session_inputs(const LwSession *session) {
  return session->inputs;
}

const GArray *lw_session_trail(const LwSession *session) {
  return session->trail;
}

gboolean lw_session_has_effect(const LwSession *session, LwInput input) {
  return !session->rules->mechanics->has_effect ||
         session->rules->mechanics->has_effect(session->world, session->state, input);
}

LwInput lw_session_input_for_key(const LwSession *session, gunichar character) {
  const LwTurns *turns = session->rules->turns;
  return turns && turns->input_for_key
             ? turns->input_for_key(session->world, session->state, character)
             : 0;
}

char *lw_session_read_log(const LwSession *session) {
  const LwTurns *turns = session->rules->turns;
  return turns && turns->read_log ? turns->read_log(session->world, session->state) : NULL;
}

GArray *lw_session_abilities(const LwSession *session) {
  GArray *abilities = g_array_new(FALSE, FALSE, sizeof(LwAbility));
  const LwTurns *turns = session->rules->turns;
  if (turns && turns->list_abilities)
    turns->list_abilities(session->world, session->state, abilities);
  return abilities;
}

guint64 lw_session_hash(const LwSession *session) {
  guint64 hash = 0;
  for (gsize i = 0; i < session->state_size; i++)
    hash = lw_mix(hash + 1 + ((const guchar *)session->state)[i]);
  return hash;
}

void lw_session_draw_hit_boxes(const LwSession *session, LwDrawing *drawing) {
  if (session->rules->mechanics->draw_hit_boxes)
    session->rules->mechanics->draw_hit_boxes(session->world, session->state, drawing);
}

void lw_session_draw(const LwSession *session, double blend, LwDrawing *drawing) {
  session->rules->mechanics->draw(session->world, session->state, blend, drawing);
}
