/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/publish/animation/camera.h"

#include <math.h>

/* These are shares of the view's length. */
#define MARGIN 0.2
#define STEP 0.06

void lw_camera_follow(LwCamera *camera, double player, int whole) {
  int last_start = MAX(whole - camera->shown, 0);
  int centred = CLAMP((int)lround(player - camera->shown / 2.0), 0, last_start);

  /* After a jump, such as one across a wrapping edge, the view jumps too. */
  gboolean is_in_view = player >= camera->start && player < camera->start + camera->shown;
  if (!camera->set || !is_in_view || camera->start > last_start) {
    *camera = (LwCamera){camera->shown, centred, centred, .set = TRUE};
    return;
  }

  double margin = camera->shown * MARGIN;
  if (player < camera->goal + margin || player > camera->goal + camera->shown - margin)
    camera->goal = centred;

  int step = (int)ceil(camera->shown * STEP);
  camera->start += CLAMP(camera->goal - camera->start, -step, step);
}
