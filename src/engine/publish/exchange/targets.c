/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/publish/exchange/targets.h"

#include <glib/gi18n.h>
#include <string.h>

#include "engine/catalogue/catalogue.h"
#include "engine/convert/exchange.h"
#include "engine/generate/generator.h"
#include "engine/publish/exchange/foreign-levels.h"
#include "engine/publish/web/page.h"
#include "formats/model/slots.h"

const LwTarget lw_tmx_target = {"tmx", N_("Tiled Map (TMX)"), N_("To go on with it in Tiled"),
                                .extension = ".tmx"};
const LwTarget lw_tmj_target = {"tmj", N_("Tiled Map (JSON)"),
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

/* These belong to no one game. */
static const LwTarget *const common_targets[] = {
    &lw_web_target, &lw_tmx_target,   &lw_tmj_target,
    &lw_png_target, &lw_sheet_target, &lw_gif_target,
};

const LwConverter *lw_kind_converters(const LwFileKind *kind) {
  static const LwConverter none[] = {{NULL}};
  return kind->exchange ? kind->exchange->converters : none;
}

static gboolean takes_kind(const LwTarget *common, const LwFileKind *kind) {
  if (common == &lw_web_target)
    return lw_web_can_play(kind);
  /* Without a solver there is no win to animate, though the command line can give moves. */
  if (common == &lw_gif_target)
    return kind->solver != NULL;
  return !lw_target_is_tiled(common) || kind->editing || kind->generator;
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
  for (const LwConverter *converter = lw_kind_converters(kind); converter->to; converter++)
    g_ptr_array_add(targets, (gpointer)lw_target_for_name(converter->to->name));
  if (lw_kind_world_building(kind))
    g_ptr_array_add(targets, (gpointer)lw_target_for_name(LW_LAYOUT_TARGET));

  for (guint i = 0; i < G_N_ELEMENTS(common_targets); i++)
    if (takes_kind(common_targets[i], kind))
      g_ptr_array_add(targets, (gpointer)common_targets[i]);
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

  LwTarget target = {LW_LAYOUT_TARGET, world->layout_title, world->layout_summary,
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

    for (guint i = 0; i < G_N_ELEMENTS(common_targets); i++)
      g_ptr_array_add(targets, (gpointer)common_targets[i]);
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
