/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which targets there are, and the way to each: through a game's own converter or a common one. */
#include <glib/gi18n.h>
#include <string.h>

#include "engine/catalogue/catalogue.h"
#include "engine/convert/exchange.h"
#include "engine/generate/generator.h"
#include "engine/publish/exchange/converter.h"
#include "engine/publish/exchange/foreign-levels.h"
#include "engine/publish/exchange/tiled-origin.h"
#include "formats/model/export.h"
#include "formats/model/slots.h"
#include "formats/text/error.h"

#define LAYOUT_TARGET "layout"

static const LwTarget tmx_target = {"tmx", N_("Tiled Map (TMX)"), N_("To go on with it in Tiled"),
                                    .extension = ".tmx"};
static const LwTarget tmj_target = {"tmj", N_("Tiled Map (JSON)"),
                                    N_("The same map, for engines that read JSON"),
                                    .extension = ".tmj"};
const LwTarget lw_png_target = {"png", N_("PNG Picture"), N_("To show the level, or to print it"),
                                .extension = ".png"};
const LwTarget lw_gif_target = {"gif", N_("Animation"), N_("A GIF of a win, or of another run"),
                                .extension = ".gif"};
const LwTarget lw_sheet_target = {
    "sheet", N_("Contact Sheet"), N_("One picture of every level, with numbers and titles"),
    ".png",  .takes_many = TRUE,  .takes_all = TRUE};

const LwTarget lw_web_target = {
    "web",   N_("Web Page"),     N_("One file that plays in any browser, to send or to upload"),
    ".html", .takes_many = TRUE, .takes_all = TRUE};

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
    {&lw_web_target, convert_to_web},        {&tmx_target, lw_convert_to_tmx},
    {&tmj_target, lw_convert_to_tmj},        {&lw_png_target, lw_convert_to_png},
    {&lw_sheet_target, lw_convert_to_sheet}, {&lw_gif_target, lw_convert_to_gif},
};

static gboolean is_tiled(const LwTarget *target) {
  return target == &tmx_target || target == &tmj_target;
}

static const LwConverter *converters_of(const LwFileKind *kind) {
  static const LwConverter none[] = {{NULL}};
  return kind->exchange ? kind->exchange->converters : none;
}

static gboolean takes_kind(const LwTarget *common, const LwFileKind *kind) {
  if (common == &lw_web_target)
    return lw_web_can_play(kind);
  /* Without a solver there is no win to animate, though the command line can give moves. */
  if (common == &lw_gif_target)
    return kind->solver != NULL;
  return !is_tiled(common) || kind->editing || kind->generator;
}

static void add_targets_of(GPtrArray *targets, const LwFormat *format) {
  g_ptr_array_add(targets, (gpointer)lw_target_for_name(format->name));
  if (format->slots)
    g_ptr_array_add(targets, (gpointer)lw_target_for_name(format->slots->name));
}

GPtrArray *lw_exchange_targets(const LwFormat *format) {
  const LwFileKind *kind = lw_kind_for_format(format);
  GPtrArray *targets = g_ptr_array_new();
  if (kind->format->bundle)
    add_targets_of(targets, kind->format);
  for (const LwConverter *converter = converters_of(kind); converter->to; converter++)
    g_ptr_array_add(targets, (gpointer)lw_target_for_name(converter->to->name));
  if (lw_kind_world_building(kind))
    g_ptr_array_add(targets, (gpointer)lw_target_for_name(LAYOUT_TARGET));

  for (guint i = 0; i < G_N_ELEMENTS(common_converters); i++)
    if (takes_kind(common_converters[i].to, kind))
      g_ptr_array_add(targets, (gpointer)common_converters[i].to);
  for (const LwForeignGame *const *game = lw_kind_foreign_games(kind); *game; game++)
    g_ptr_array_add(targets, (gpointer)lw_target_for_name((*game)->name));
  return targets;
}

static LwTarget *new_target(const LwFileKind *kind) {
  const LwFormat *format = kind->format;
  LwTarget *target = g_new(LwTarget, 1);
  *target = (LwTarget){format->name, kind->game->title, kind->game->summary, format->extension,
                       .takes_many = format->bundle != NULL};
  if (kind->exchange) {
    target->title = kind->exchange->title;
    target->summary = kind->exchange->summary;
    target->takes_many |= format->numbers_levels;
    target->takes_all = format->numbers_levels;
  }
  return target;
}

static void add_game_pack_target(GPtrArray *targets, const LwFormat *format) {
  const LwSlots *slots = format->slots;
  if (!slots)
    return;

  LwTarget *target = g_new(LwTarget, 1);
  *target = (LwTarget){slots->name,        slots->title,      slots->summary,     format->extension,
                       .takes_many = TRUE, .takes_all = TRUE, .game_pack = format};
  g_ptr_array_add(targets, target);
}

static void add_layout_target(GPtrArray *targets, const LwFileKind *kind) {
  const LwWorldBuilding *world = lw_kind_world_building(kind);
  if (!world)
    return;

  LwTarget target = {LAYOUT_TARGET, world->layout_title, world->layout_summary,
                     .extension = world->layout_format->extension};
  g_ptr_array_add(targets, g_memdup2(&target, sizeof target));
}

/* Every game's own format is a target even if nothing converts to it, since a map comes back to it.
 */
static const GPtrArray *all_targets(void) {
  static GPtrArray *all;
  if (g_once_init_enter(&all)) {
    GPtrArray *targets = g_ptr_array_new();
    for (const LwGame *const *game = lw_games(); *game; game++)
      for (const LwFileKind *const *kind = (*game)->kinds; *kind; kind++)
        if (kind == (*game)->kinds || (*kind)->exchange)
          g_ptr_array_add(targets, new_target(*kind));
    for (const LwGame *const *game = lw_games(); *game; game++) {
      add_game_pack_target(targets, (*game)->kinds[0]->format);
      add_layout_target(targets, (*game)->kinds[0]);
    }

    for (guint i = 0; i < G_N_ELEMENTS(common_converters); i++)
      g_ptr_array_add(targets, (gpointer)common_converters[i].to);
    g_ptr_array_add(targets, (gpointer)&lw_adventure_target);
    for (const LwForeignGame *const *game = lw_foreign_games(); *game; game++) {
      LwTarget target = {(*game)->name,      (*game)->title,     (*game)->summary,
                         (*game)->extension, .takes_many = TRUE, .takes_all = TRUE};
      g_ptr_array_add(targets, g_memdup2(&target, sizeof target));
    }
    g_once_init_leave(&all, targets);
  }
  return all;
}

const LwTarget *lw_target_for_name(const char *name) {
  const GPtrArray *targets = all_targets();
  for (guint i = 0; i < targets->len; i++)
    if (g_ascii_strcasecmp(((const LwTarget *)targets->pdata[i])->name, name) == 0)
      return targets->pdata[i];
  return NULL;
}

const LwTarget *lw_target_for_path(const char *path) {
  for (const LwForeignGame *const *game = lw_foreign_games(); *game; game++)
    if (lw_foreign_game_fits_name(*game, path))
      return lw_target_for_name((*game)->name);

  const GPtrArray *targets = all_targets();
  const char *extension = strrchr(path, '.');
  for (guint i = 0; extension && i < targets->len; i++)
    if (g_ascii_strcasecmp(((const LwTarget *)targets->pdata[i])->extension, extension) == 0)
      return targets->pdata[i];
  const LwFormat *named = lw_format_for_name(path);
  return named ? lw_target_for_name(named->name) : NULL;
}

const LwTarget *lw_game_pack_target_for_path(const char *path) {
  const GPtrArray *targets = all_targets();
  for (guint i = 0; i < targets->len; i++) {
    const LwTarget *target = targets->pdata[i];
    if (target->game_pack && lw_slots_fit_name(target->game_pack->slots, path))
      return target;
  }
  return NULL;
}

gboolean lw_is_named_for_another_format(const char *path, const LwFormat *own) {
  const LwFormat *named = lw_format_for_name(path);
  if (named)
    return named != own && !named->shares_extension;
  return lw_target_for_path(path) || g_str_has_suffix(path, ".proof");
}

char *lw_target_list_names(void) {
  const GPtrArray *targets = all_targets();
  GString *names = g_string_new(NULL);
  for (guint i = 0; i < targets->len; i++)
    g_string_append_printf(names, "%s%s", i ? ", " : "",
                           ((const LwTarget *)targets->pdata[i])->name);
  return g_string_free(names, FALSE);
}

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
    lw_tally(conversion->losses, (int)count,
             _("Level in the file that is replaced, since the map was not exported from it as it "
               "is now"));
  return g_steal_pointer(&file);
}

static gboolean run_converter(LwConvertLevels *convert, const LwExchangeRequest *request,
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

static char *export_levels(const LwConverterJob *job, GError **error) {
  return lw_export_levels(job->levels, job->n_levels, job->as_pack, error);
}

static gboolean convert_to_own_format(const LwExchangeRequest *request, LwConversion *conversion,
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
  return run_converter(export_levels, request, conversion, error);
}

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
  if (target == &lw_adventure_target)
    return lw_convert_to_adventure(request, conversion, error);
  if (g_str_equal(target->name, LAYOUT_TARGET) && lw_kind_world_building(request->kind))
    return convert_to_layout(request, conversion, error);

  for (const LwConverter *converter = converters_of(request->kind); converter->to; converter++)
    if (g_str_equal(converter->to->name, target->name))
      return run_converter(converter->convert, request, conversion, error);

  const LwFormat *from = request->kind->format;
  gboolean can_be_taken = from->extract || !from->numbers_levels || is_whole_file(request);
  if (g_str_equal(from->name, target->name) && can_be_taken)
    return convert_to_own_format(request, conversion, error);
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
                 : !run_converter(export_levels, &plain, conversion, error))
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

  if (is_tiled(target) && lw_kind_is_alternative(request->kind)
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
