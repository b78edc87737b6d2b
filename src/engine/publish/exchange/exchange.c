/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The way to each target: through a game's own converter or a common one. */
#include <glib/gi18n.h>

#include "engine/catalogue/catalogue.h"
#include "engine/generate/generator.h"
#include "engine/publish/exchange/converter.h"
#include "engine/publish/exchange/foreign-levels.h"
#include "engine/publish/exchange/tiled-origin.h"
#include "formats/text/error.h"

static gboolean convert_to_web(const LwExchangeRequest *request, LwConversion *conversion,
                               GError **error) {
  LwWebRequest page = {.kind = request->kind,
                       .levels = request->levels,
                       .n_levels = request->n_levels,
                       .artwork = request->artwork,
                       .options = request->web,
                       .losses = conversion->losses};
  return lw_web_page_make(&page, request->output, conversion->outputs, error);
}

/* These belong to no one game. */
static const struct {
  const LwTarget *to;
  LwConvert *convert;
} common_converters[] = {
    {&lw_web_target, convert_to_web},
    {&lw_tmx_target, lw_convert_to_tmx},
    {&lw_tmj_target, lw_convert_to_tmj},
    {&lw_png_target, lw_convert_to_png},
    {&lw_sheet_target, lw_convert_to_sheet},
    {&lw_gif_target, lw_convert_to_gif},
    {&lw_adventure_target, lw_convert_to_adventure},
};

static gboolean convert_to_layout(const LwExchangeRequest *request, LwConversion *conversion,
                                  GError **error) {
  const LwLevel *level = lw_filed_level(request->levels[0]);
  g_autoptr(LwMap) map = lw_kind_generate(request->kind, level, request->view.seed, error);
  if (!map)
    return FALSE;

  char *text = lw_kind_world_building(request->kind)->write_layout(map, conversion->losses);
  lw_conversion_add_text(conversion, request->output, text);
  return TRUE;
}

static gboolean convert_to(const LwTarget *target, const LwExchangeRequest *request,
                           LwConversion *conversion, GError **error) {
  for (guint i = 0; i < G_N_ELEMENTS(common_converters); i++)
    if (common_converters[i].to == target)
      return common_converters[i].convert(request, conversion, error);

  const LwForeignGame *game = lw_foreign_game_called(target->name);
  if (game)
    return lw_convert_to_foreign_game(game, request, conversion, error);
  if (g_str_equal(target->name, LW_LAYOUT_TARGET) && lw_kind_world_building(request->kind))
    return convert_to_layout(request, conversion, error);

  for (const LwConverter *converter = lw_kind_converters(request->kind); converter->to; converter++)
    if (g_str_equal(converter->to->name, target->name))
      return lw_conversion_run(converter->convert, request, conversion, error);

  const LwFormat *from = request->kind->format;
  if (g_str_equal(from->name, target->name) && lw_can_keep_own_format(request))
    return lw_convert_to_own_format(request, conversion, error);
  return lw_fail(error, LW_ERROR_INVALID, _("Cannot convert from %s to %s"), from->name,
                 target->name);
}

/* Refused levels are left out, as long as any other is left. */
static gboolean check_refusals(const LwExchangeRequest *request, GError **error) {
  for (guint i = 0; i < request->n_levels; i++)
    if (!request->levels[i].source || !lw_filed_level(request->levels[i])->refusal)
      return TRUE;
  g_propagate_error(error, g_error_copy(lw_filed_level(request->levels[0])->refusal));
  return FALSE;
}

static gboolean check_levels(const LwTarget *target, const LwExchangeRequest *request,
                             GError **error) {
  if (request->n_levels == 0)
    return lw_fail(error, LW_ERROR_INVALID, _("There are no levels in it"));
  if ((request->n_levels > 1 || request->as_pack) && !target->takes_many)
    return lw_fail(error, LW_ERROR_INVALID, _("A %s file holds only one level"), target->extension);
  for (guint i = 0; i < request->n_levels; i++) {
    LwFiledLevel filed = request->levels[i];
    if (!filed.source && target != &lw_sheet_target && target != &lw_web_target)
      return lw_fail(error, LW_ERROR_UNREADABLE, _("Its level “%s” cannot be read: %s"), filed.id,
                     filed.error->message);
    if (filed.source && lw_kind_for_format(filed.source->format) != request->kind)
      return lw_fail(error, LW_ERROR_INVALID, _("The levels must all be of one game"));
  }
  /* A page has every difficulty, and a level that is refused at one may play at another. */
  return target == &lw_web_target || check_refusals(request, error);
}

static void note_inputs(const LwExchangeRequest *request, LwOutputs *outputs) {
  for (guint i = 0; i < request->n_levels; i++) {
    LwLevelHome home = request->levels[i].home;
    LwLevelHome last = i > 0 ? request->levels[i - 1].home : (LwLevelHome){0};
    if (home.level_path != last.level_path)
      lw_outputs_add_input(outputs, home.level_path);
    if (home.adventure_path != last.adventure_path)
      lw_outputs_add_input(outputs, home.adventure_path);

    const LwLevel *level = lw_filed_level(request->levels[i]);
    for (char **linked = level ? level->linked_paths : NULL; linked && *linked; linked++)
      lw_outputs_add_input(outputs, *linked);
  }
}

/* A pack is written anew from its levels, so whatever else it holds stays behind. */
static void tally_other_members(const LwTarget *target, const LwExchangeRequest *request,
                                LwTally *losses) {
  gboolean takes_whole = request->as_pack || (target->game_pack && !request->slot);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  for (guint i = 0; takes_whole && i < request->n_levels; i++) {
    LwSource *source = request->levels[i].source;
    if (source && lw_source_level(source, 0)->pack && g_hash_table_add(seen, source))
      lw_tally(losses,
               (int)lw_value_count(lw_source_level(source, 0)->pack) - (int)source->levels->len,
               _("Entry of the pack that is not a level"));
  }
}

static void tally_map_losses(const LwExchangeRequest *request, LwTally *losses) {
  for (guint i = 0; i < request->n_levels; i++) {
    const LwSource *source = request->levels[i].source;
    const LwMapOrigin *origin = source ? lw_map_origin(source) : NULL;
    for (guint j = 0; origin && j < origin->losses->rows->len; j++) {
      const LwTallyRow *row = origin->losses->rows->pdata[j];
      lw_tally(losses, row->count, "%s", row->what);
    }
  }
}

gboolean lw_kind_is_alternative(const LwFileKind *kind) {
  const LwFileKind *own = kind->game->kinds[0];
  return kind != own && kind->editing && own->editing;
}

/* A map comes back only to its game's own format, so any other goes there by way of that. */
static gboolean convert_through_own_format(const LwTarget *target, const LwExchangeRequest *request,
                                           LwConversion *conversion, GError **error) {
  const LwFileKind *own_kind = request->kind->game->kinds[0];
  const LwFormat *own = own_kind->format;
  if (!convert_to(lw_target_for_name(own->name), request, conversion, error))
    return FALSE;
  g_autoptr(GBytes) bytes = g_bytes_ref(lw_outputs_get(conversion->outputs, 0)->bytes);
  g_array_set_size(conversion->outputs->files, 0);
  g_autoptr(LwSource) source =
      lw_source_new(own, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), error);
  LwExchangeRequest onward = *request;
  onward.kind = own_kind;
  onward.levels = &(LwFiledLevel){request->levels[0].id, request->levels[0].home, .source = source};
  return source && convert_to(target, &onward, conversion, error);
}

/* Levels that are each within their own limits may together pass those of the new file. */
static LwSource *read_back(const LwConversion *conversion, const LwFormat *format, GError **error) {
  gsize size = 0;
  const char *bytes = g_bytes_get_data(lw_outputs_get(conversion->outputs, 0)->bytes, &size);
  g_autoptr(GError) cause = NULL;
  LwSource *result = lw_source_new(format, bytes, (gssize)size, &cause);
  if (!result)
    lw_fail(error, LW_ERROR_INVALID,
            _("The result could not be opened again, so choose fewer levels. %s"), cause->message);
  return result;
}

/* The levels first become a plain pack, which the game's is then made from. */
static gboolean convert_to_game_pack(const LwFormat *format, const LwExchangeRequest *request,
                                     LwConversion *conversion, GError **error) {
  LwExchangeRequest plain = *request;
  plain.as_pack = TRUE;
  gboolean is_foreign = request->kind->format != format;
  if (is_foreign ? !convert_to(lw_target_for_name(format->name), &plain, conversion, error)
                 : !lw_conversion_extract_levels(&plain, conversion, error))
    return FALSE;

  g_autoptr(LwSource) levels = read_back(conversion, format, error);
  if (!levels)
    return FALSE;
  if (is_foreign)
    lw_conversion_tally_lost_wins(conversion, request, levels);

  g_array_set_size(conversion->outputs->files, 0);
  return lw_conversion_add_game_pack(conversion, request, levels, error);
}

LwConversion *lw_conversion_new(const LwTarget *target, const LwExchangeRequest *request,
                                GError **error) {
  if (!check_levels(target, request, error))
    return NULL;

  const LwFormat *from = request->kind->format;
  g_autoptr(LwConversion) conversion = g_new0(LwConversion, 1);
  conversion->outputs = lw_outputs_new();
  conversion->losses = lw_tally_new();
  conversion->added = lw_tally_new();
  lw_tally(conversion->losses, (int)request->left_behind, _("Other level of the file"));
  tally_other_members(target, request, conversion->losses);
  tally_map_losses(request, conversion->losses);
  lw_conversion_tally_imports(conversion, target, request);
  note_inputs(request, conversion->outputs);

  if (target->game_pack)
    return convert_to_game_pack(target->game_pack, request, conversion, error)
               ? g_steal_pointer(&conversion)
               : NULL;

  if (lw_target_is_tiled(target) && lw_kind_is_alternative(request->kind)
          ? !convert_through_own_format(target, request, conversion, error)
          : !convert_to(target, request, conversion, error))
    return NULL;

  /* Several formats of one game may share a name. */
  const LwFormat *to =
      g_str_equal(from->name, target->name) ? from : lw_format_called(target->name);
  if (!to || to->lists || (to == from && request->n_levels == 1))
    return g_steal_pointer(&conversion);

  g_autoptr(LwSource) result = read_back(conversion, to, error);
  if (!result)
    return NULL;
  if (to == from)
    return g_steal_pointer(&conversion);

  lw_conversion_tally_lost_wins(conversion, request, result);
  return lw_conversion_record_wins(conversion, request, result, error)
             ? g_steal_pointer(&conversion)
             : NULL;
}
