/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "engine/publish/exchange/converter.h"
#include "engine/publish/exchange/foreign-levels.h"
#include "formats/text/error.h"
#include "formats/text/paths.h"

/* Several levels are called after their file, and one after its title. */
static char *choose_title(const LwExchangeRequest *request) {
  LwFiledLevel first = request->levels[0];
  const char *title = lw_filed_level(first)->title;
  if (request->title && *request->title)
    return g_utf8_make_valid(request->title, -1);
  if (*title && (request->n_levels == 1 || !first.home.adventure_path))
    return g_strdup(title);

  const char *path = request->n_levels > 1 && first.home.adventure_path ? first.home.adventure_path
                                                                        : first.home.level_path;
  g_autofree char *name = g_filename_display_basename(path ? path : "");
  g_autofree char *stem = g_strstrip(lw_path_stem(name));
  return g_strdup(path && *stem ? stem : _("Untitled level"));
}

static void tally_lost_wins(LwConversion *conversion, const LwExchangeRequest *request,
                            const GPtrArray *changed) {
  guint count = 0;
  for (guint i = 0; i < changed->len; i++)
    count += changed->pdata[i] != NULL;

  for (guint i = 0; i < changed->len; i++) {
    const char *text = changed->pdata[i];
    g_autoptr(LwSource) result = text ? lw_source_new(request->kind->format, text, -1, NULL) : NULL;
    if (result)
      lw_conversion_tally_lost_win(conversion, request, i, result, count);
  }
}

gboolean lw_convert_to_foreign_game(const LwForeignGame *game, const LwExchangeRequest *request,
                                    LwConversion *conversion, GError **error) {
  if (lw_foreign_game_kind(game) != request->kind)
    return lw_fail(error, LW_ERROR_INVALID, _("Cannot convert from %s to %s"),
                   request->kind->format->name, game->name);

  g_autofree LwPickedLevel *picked = g_new(LwPickedLevel, request->n_levels);
  for (guint i = 0; i < request->n_levels; i++)
    picked[i] =
        (LwPickedLevel){.source = request->levels[i].source, .index = request->levels[i].index};

  g_autofree char *title = choose_title(request);
  g_autoptr(GPtrArray) changed = g_ptr_array_new_with_free_func(g_free);
  gboolean is_to_play = request->purpose == LW_DELIVERY_PLAY;
  LwDelivery delivery = {.purpose = request->purpose,
                         .job = {.kind = request->kind,
                                 .levels = picked,
                                 .n_levels = request->n_levels,
                                 .output = request->output,
                                 .losses = conversion->losses,
                                 .added = conversion->added},
                         .title = title,
                         .title_is_chosen = request->title && *request->title,
                         .outputs = conversion->outputs,
                         .changed = changed,
                         .environment = is_to_play ? g_get_environ() : NULL};
  gboolean delivered = game->deliver(&delivery, error);
  conversion->advice = delivery.advice;
  conversion->environment = delivery.environment;
  conversion->outputs->makes_folders = TRUE;

  if (delivered && !request->skips_search)
    tally_lost_wins(conversion, request, changed);
  return delivered;
}
