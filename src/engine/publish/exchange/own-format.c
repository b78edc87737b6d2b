/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Levels that stay in their format: as they are, taken out of their files, or back from a map. */
#include <glib/gi18n.h>

#include "engine/catalogue/catalogue.h"
#include "engine/publish/exchange/converter.h"
#include "engine/publish/exchange/tiled-origin.h"
#include "formats/model/export.h"

static gboolean is_whole_file(const LwExchangeRequest *request) {
  const LwSource *source = request->levels[0].source;
  for (guint i = 0; i < request->n_levels; i++)
    if (request->levels[i].source != source || request->levels[i].index != i)
      return FALSE;
  return request->n_levels == source->levels->len;
}

/* A level that comes back from a map keeps its text, as does one whose format has no packs, and a
 * whole file of numbered levels. */
static gboolean goes_as_it_is(const LwExchangeRequest *request) {
  LwFiledLevel filed = request->levels[0];
  if (filed.source->format->numbers_levels)
    return is_whole_file(request);
  return request->n_levels == 1 && !request->as_pack && filed.source->levels->len == 1 &&
         (!filed.source->format->extract ||
          (filed.home.level_path && lw_exchange_can_import(filed.home.level_path)));
}

/* The output file with every level of @request back in its place, if they all are maps that were
 * exported from that file. Otherwise NULL, with an error only if one of them does not fit. */
static LwSource *return_maps(const LwExchangeRequest *request, LwConversion *conversion,
                             GError **error) {
  for (guint i = 0; i < request->n_levels; i++)
    if (!lw_map_origin(request->levels[i].source) || request->levels[i].source->levels->len > 1)
      return NULL;
  g_autoptr(LwSource) file = lw_catalogue_load(request->output, NULL);
  if (!file || (request->as_pack && !lw_source_level(file, 0)->pack))
    return NULL;

  guint count = file->levels->len;
  for (guint i = 0; file && i < request->n_levels; i++) {
    g_autoptr(LwSource) before = g_steal_pointer(&file);
    guint index = 0;
    file = lw_map_return(request->levels[i].source, before, &index, error);
  }
  conversion->misses_original = !file && count > 1;
  if (conversion->misses_original)
    lw_tally(
        conversion->losses, (int)count,
        _("Level that the file has now, which is not the one that this map was exported from"));
  return g_steal_pointer(&file);
}

static char *export_levels(const LwConverterJob *job, GError **error) {
  return lw_export_levels(job->levels, job->n_levels, job->as_pack, error);
}

gboolean lw_conversion_extract_levels(const LwExchangeRequest *request, LwConversion *conversion,
                                      GError **error) {
  return lw_conversion_run(export_levels, request, conversion, error);
}

gboolean lw_can_keep_own_format(const LwExchangeRequest *request) {
  const LwFormat *format = request->kind->format;
  return format->extract || !format->numbers_levels || is_whole_file(request);
}

gboolean lw_convert_to_own_format(const LwExchangeRequest *request, LwConversion *conversion,
                                  GError **error) {
  g_autoptr(GError) misfit = NULL;
  g_autoptr(LwSource) returned = return_maps(request, conversion, &misfit);
  if (misfit) {
    g_propagate_error(error, g_steal_pointer(&misfit));
    return FALSE;
  }
  if (returned) {
    if (!lw_conversion_add_source(conversion, request->output, returned, error))
      return FALSE;
    lw_outputs_get(conversion->outputs, 0)->role = LW_OUTPUT_IN_PLACE;
    return TRUE;
  }

  if (goes_as_it_is(request))
    return lw_conversion_add_source(conversion, request->output, request->levels[0].source, error);
  return lw_conversion_extract_levels(request, conversion, error);
}
