/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What every converter does with a conversion. */
#include <string.h>

#include "engine/publish/exchange/converter.h"

void lw_conversion_free(LwConversion *conversion) {
  lw_outputs_free(conversion->outputs);
  lw_tally_free(conversion->losses);
  lw_tally_free(conversion->added);
  g_free(conversion->advice);
  g_strfreev(conversion->environment);
  g_free(conversion);
}

void lw_conversion_add_text(LwConversion *conversion, const char *path, char *text) {
  lw_outputs_add(conversion->outputs, path, g_bytes_new_take(text, strlen(text)), LW_OUTPUT_NAMED);
}

gboolean lw_conversion_add_source(LwConversion *conversion, const char *path,
                                  const LwSource *source, GError **error) {
  g_autoptr(GBytes) borrowed = lw_source_encode(source, error);
  if (borrowed)
    lw_outputs_add(conversion->outputs, path,
                   g_bytes_new(g_bytes_get_data(borrowed, NULL), g_bytes_get_size(borrowed)),
                   LW_OUTPUT_NAMED);
  return borrowed != NULL;
}

gboolean lw_conversion_run(LwConvertLevels *convert, const LwExchangeRequest *request,
                           LwConversion *conversion, GError **error) {
  g_autofree LwPickedLevel *picked = g_new(LwPickedLevel, request->n_levels);
  for (guint i = 0; i < request->n_levels; i++) {
    LwFiledLevel filed = request->levels[i];
    picked[i] = (LwPickedLevel){filed.source, filed.index,
                                filed.home.level_path ? filed.home.level_path : "level"};
  }

  LwConverterJob job = {.kind = request->kind,
                        .levels = picked,
                        .n_levels = request->n_levels,
                        .as_pack = request->as_pack || request->n_levels > 1,
                        .output = request->output,
                        .losses = conversion->losses,
                        .added = conversion->added};
  char *text = convert(&job, error);
  if (text)
    lw_conversion_add_text(conversion, request->output, text);
  return text != NULL;
}
