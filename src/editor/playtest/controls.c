/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/playtest/controls.h"

#include <string.h>

static int find_held(const LwControls *controls, guint source) {
  for (int i = 0; i < controls->n_held; i++)
    if (controls->held[i].source == source)
      return i;
  return -1;
}

gboolean lw_controls_press(LwControls *controls, guint source, LwControl control) {
  if (find_held(controls, source) >= 0 || controls->n_held == LW_MAX_PRESSES)
    return FALSE;
  controls->held[controls->n_held++] = (LwPress){source, control};
  if (control != LW_CONTROL_NONE && controls->n_taps < LW_MAX_PRESSES)
    controls->taps[controls->n_taps++] = control;
  return TRUE;
}

void lw_controls_release(LwControls *controls, guint source) {
  int index = find_held(controls, source);
  if (index >= 0)
    memmove(controls->held + index, controls->held + index + 1,
            (--controls->n_held - index) * sizeof(LwPress));
}

gboolean lw_controls_hold(const LwControls *controls, LwControl control) {
  for (int i = 0; i < controls->n_held; i++)
    if (controls->held[i].control == control)
      return TRUE;
  return FALSE;
}

gboolean lw_controls_are_in_use(const LwControls *controls) {
  for (int i = 0; i < controls->n_held; i++)
    if (controls->held[i].control != LW_CONTROL_NONE)
      return TRUE;
  return controls->n_taps > 0;
}

LwInput lw_input_for_control(const LwFileKind *kind, LwControl control) {
  for (LwInput input = 0; kind->rules->moves[input].token; input++)
    if (kind->rules->moves[input].control == control)
      return input;
  return 0;
}

LwInput lw_controls_take_input(LwControls *controls, const LwFileKind *kind,
                               const LwSession *session) {
  while (controls->n_taps > 0) {
    LwInput input = lw_input_for_control(kind, controls->taps[0]);
    memmove(controls->taps, controls->taps + 1, --controls->n_taps * sizeof(LwControl));
    if (input && lw_session_has_effect(session, input))
      return input;
    if (input)
      break;
  }
  for (int i = controls->n_held; i-- > 0;) {
    LwInput input = lw_input_for_control(kind, controls->held[i].control);
    if (input && lw_session_has_effect(session, input))
      return input;
  }
  return 0;
}
