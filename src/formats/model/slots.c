/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/model/slots.h"

#include <glib/gi18n.h>

#include "formats/text/error.h"

int lw_slots_find(const LwSlots *slots, const char *id) {
  for (int i = 0; i < slots->count; i++)
    if (g_str_equal(slots->slots[i].id, id))
      return i;
  return -1;
}

int lw_slots_find_empty(const LwSlots *slots, const LwValue *pack) {
  for (int i = 0; i < slots->n_played; i++)
    if (!lw_value_get(pack, slots->slots[i].id))
      return i;
  return -1;
}

gboolean lw_slots_fit_name(const LwSlots *slots, const char *path) {
  g_autofree char *name = g_path_get_basename(path);
  return g_str_equal(name, slots->file_name);
}

/* Anyone might call a few levels "level1" and so on. Most of the game's ids are no accident, and
 * neither is one of them beside the id that it needs to start. */
static gboolean has_the_games_ids(const LwSlots *slots, const LwValue *pack) {
  int filled = 0;
  gboolean can_start = FALSE;
  for (int i = 0; i < slots->count; i++) {
    gboolean is_filled = lw_value_get(pack, slots->slots[i].id) != NULL;
    filled += is_filled;
    can_start |= is_filled && slots->slots[i].is_needed_to_start;
  }
  return can_start ? filled > 1 : filled >= slots->n_played - 1;
}

const LwSlots *lw_slots_of_pack(const LwFormat *format, const LwLevel *level, const char *path) {
  const LwSlots *slots = format->slots;
  if (!slots || !level->pack)
    return NULL;

  gboolean is_named = path && lw_slots_fit_name(slots, path);
  return is_named || has_the_games_ids(slots, level->pack) ? slots : NULL;
}

static gboolean fail_for_id(const LwSlots *slots, const char *id, GError **error) {
  g_autoptr(GString) ids = g_string_new(NULL);
  for (int i = 0; i < slots->count; i++)
    g_string_append_printf(ids, "%s%s", i > 0 ? ", " : "", slots->slots[i].id);
  return lw_fail(error, LW_ERROR_INVALID, _("The game has no slot “%s”; its slots are %s"), id,
                 ids->str);
}

LwSource *lw_slots_put(const LwSource *pack, const char *id, const char *level, GError **error) {
  const LwSlots *slots = pack->format->slots;
  if (!slots || pack->fault || !lw_source_level(pack, 0)->pack) {
    lw_fail(error, LW_ERROR_INVALID, _("This file is not a pack of levels for the game"));
    return NULL;
  }
  if (lw_slots_find(slots, id) < 0) {
    fail_for_id(slots, id, error);
    return NULL;
  }

  g_autoptr(LwPatch) patch = lw_patch_new();
  slots->put(pack, id, level, patch);
  g_autoptr(LwSource) changed = lw_source_copy(pack);
  G_GNUC_UNUSED g_autoptr(GPtrArray) undo = lw_source_patch(changed, patch);
  if (changed->fault) {
    g_propagate_error(error, g_error_copy(changed->fault));
    return NULL;
  }
  return g_steal_pointer(&changed);
}

int lw_slots_find_spare(const LwSource *pack) {
  const LwSlots *slots = pack->format->slots;
  for (int i = 0; i < slots->n_played; i++) {
    g_autofree char *spare = slots->make_spare(i);
    g_autoptr(LwSource) with_spare = lw_slots_put(pack, slots->slots[i].id, spare, NULL);
    if (with_spare && g_string_equal(with_spare->text, pack->text))
      return i;
  }
  return -1;
}
