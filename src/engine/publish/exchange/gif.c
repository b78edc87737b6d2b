/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A run through a level, or else a win, as an animated GIF. */
#include "engine/analysis/saved-runs.h"
#include "engine/analysis/showcase.h"
#include "engine/publish/animation/animation.h"
#include "engine/publish/exchange/converter.h"

static LwReplay *choose_run(const LwExchangeRequest *request, LwSearchOptions search,
                            GError **error) {
  if (request->replay)
    return lw_replay_copy(request->replay);
  if (!lw_kind_check_plays(request->kind, error))
    return NULL;

  LwFiledLevel filed = request->levels[0];
  g_autoptr(GPtrArray) runs =
      request->runs ? g_ptr_array_ref(request->runs) : lw_load_saved_runs(filed);
  return lw_find_win_to_show(filed, runs, search, error);
}

gboolean lw_convert_to_gif(const LwExchangeRequest *request, LwConversion *conversion,
                           GError **error) {
  LwSearchOptions search = request->search ? *request->search : LW_USUAL_SEARCH;
  g_autoptr(LwReplay) replay = choose_run(request, search, error);
  if (!replay)
    return FALSE;

  g_autoptr(LwPainter) painter = lw_request_painter(request, request->levels[0]);
  LwAnimationRequest wanted = {.kind = request->kind,
                               .level = lw_filed_level(request->levels[0]),
                               .replay = replay,
                               .painter = painter,
                               .stage = request->view.stage,
                               .tile = request->tile,
                               .speed = request->speed,
                               .title = request->title,
                               .cancellable = search.budget.cancellable};
  LwAnimation animation = {0};
  if (!lw_animate(&wanted, &animation, error))
    return FALSE;

  lw_outputs_add(conversion->outputs, request->output, animation.gif, LW_OUTPUT_DERIVED);
  conversion->width = animation.width;
  conversion->height = animation.height;
  conversion->seconds = animation.seconds;
  conversion->outcome = animation.outcome;
  return TRUE;
}
