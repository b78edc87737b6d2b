/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Levels as the pack that their game loads: a whole new one, or one slot of one that exists. */
#include <glib/gi18n.h>

#include "engine/catalogue/catalogue.h"
#include "engine/publish/exchange/converter.h"
#include "formats/model/slots.h"
#include "formats/text/error.h"

static const char *name_of(const LwLevel *level) {
  return *level->title ? level->title : level->id;
}

/* The slot that @filed has in a pack for the game that it comes from, or -1. */
static int find_own_slot(LwFiledLevel filed) {
  const LwLevel *level = lw_filed_level(filed);
  const LwSlots *slots = lw_slots_of_pack(filed.source->format, level, filed.home.level_path);
  return slots ? lw_slots_find(slots, level->id) : -1;
}

/* Fills @chosen with the level for each slot. Those that have a slot already keep it, and the
 * others take the played slots that are left, in order. */
static void assign_slots(const LwExchangeRequest *request, const LwSource *levels,
                         const LwLevel **chosen, LwTally *losses) {
  const LwSlots *slots = levels->format->slots;
  g_autoptr(GPtrArray) others = g_ptr_array_new();
  for (guint i = 0; i < request->n_levels; i++) {
    int own = find_own_slot(request->levels[i]);
    if (own >= 0 && !chosen[own])
      chosen[own] = lw_source_level(levels, i);
    else
      g_ptr_array_add(others, (gpointer)lw_source_level(levels, i));
  }

  guint placed = 0;
  for (int slot = 0; slot < slots->n_played && placed < others->len; slot++)
    if (!chosen[slot])
      chosen[slot] = others->pdata[placed++];

  for (guint i = placed; i < others->len; i++)
    lw_tally(losses, 1, _("Level “%s”, since the game plays only %d"), name_of(others->pdata[i]),
             slots->n_played);
}

static void make_whole_pack(LwConversion *conversion, const LwExchangeRequest *request,
                            const LwSource *levels) {
  const LwFormat *format = levels->format;
  const LwSlots *slots = format->slots;
  g_autofree const LwLevel **chosen = g_new0(const LwLevel *, slots->count);
  assign_slots(request, levels, chosen, conversion->losses);

  g_autofree const char **ids = g_new0(const char *, slots->count + 1);
  g_auto(GStrv) texts = g_new0(char *, slots->count + 1);
  for (int i = 0; i < slots->count; i++) {
    ids[i] = slots->slots[i].id;
    texts[i] = chosen[i] ? format->extract(levels, chosen[i]) : slots->make_spare(i);
    if (!chosen[i])
      lw_tally(conversion->added, 1, "%s",
               slots->slots[i].is_needed_to_start ? _("Backdrop for the menu")
                                                  : _("Spare level, in a slot that was left over"));
  }
  lw_conversion_add_text(conversion, request->output,
                         format->bundle(ids, (const char *const *)texts));
}

/* Whether the slot @id of @pack holds nobody's work: nothing, or just a spare level of ours. */
static gboolean is_free(const LwSource *pack, const char *id) {
  if (!lw_value_get(lw_source_level(pack, 0)->pack, id))
    return TRUE;

  const LwSlots *slots = pack->format->slots;
  g_autofree char *spare = slots->make_spare(lw_slots_find(slots, id));
  g_autoptr(LwSource) with_spare = lw_slots_put(pack, id, spare, NULL);
  return with_spare && g_string_equal(with_spare->text, pack->text);
}

static gboolean fill_one_slot(LwConversion *conversion, const LwExchangeRequest *request,
                              const LwSource *levels, GError **error) {
  if (request->n_levels > 1)
    return lw_fail(error, LW_ERROR_INVALID, _("A slot holds only one level, so pick one of them"));

  g_autoptr(GError) cause = NULL;
  g_autofree char *level = levels->format->extract(levels, lw_source_level(levels, 0));
  g_autoptr(LwSource) pack = lw_catalogue_load(request->output, &cause);
  g_autoptr(LwSource) changed = pack ? lw_slots_put(pack, request->slot, level, &cause) : NULL;
  if (!changed) {
    g_autofree char *name = g_filename_display_basename(request->output);
    g_autofree char *reason = lw_error_describe(cause, name);
    return lw_fail(error, LW_ERROR_INVALID, _("It cannot be put into the pack. %s"), reason);
  }

  int old = lw_source_find_level(pack, request->slot, NULL);
  gboolean loses_nothing =
      is_free(pack, request->slot) || g_string_equal(changed->text, pack->text);
  if (old >= 0 && !loses_nothing)
    lw_tally(conversion->losses, 1, _("Level “%s”, which was in the slot"),
             name_of(lw_source_level(pack, old)));
  if (!lw_conversion_add_source(conversion, request->output, changed, error))
    return FALSE;

  LwOutputFile *output = lw_outputs_get(conversion->outputs, 0);
  output->role = loses_nothing ? LW_OUTPUT_IN_PLACE : LW_OUTPUT_UNNAMED;
  output->loss = _("The slot holds another level, which would be lost");
  return TRUE;
}

gboolean lw_conversion_add_game_pack(LwConversion *conversion, const LwExchangeRequest *request,
                                     const LwSource *levels, GError **error) {
  if (request->slot)
    return fill_one_slot(conversion, request, levels, error);

  make_whole_pack(conversion, request, levels);
  return TRUE;
}
