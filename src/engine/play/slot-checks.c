/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/play/slot-checks.h"

#include <glib/gi18n.h>

#include "formats/model/slots.h"

static void report_never_shown(const LwSlots *slots, const LwLevel *level, GPtrArray *problems) {
  LwProblem *problem = lw_problems_add(
      problems, LW_SEVERITY_WARNING, "never-shown", lw_value_get(level->pack, level->id)->key_span,
      _("The game never shows this level, since it looks for no level called “%s”"), level->id);

  int empty = lw_slots_find_empty(slots, level->pack);
  if (empty < 0)
    return;
  const char *id = slots->slots[empty].id;
  g_autofree char *name = g_strdup_printf(_("Rename to “%s”"), id);
  lw_command_add(lw_problem_offer_fix(problem, name),
                 (LwEdit){LW_EDIT_RENAME_LEVEL, .path = g_strdup(id)});
}

static void report_empty_slot(const LwSlots *slots, int index, const LwLevel *level,
                              GPtrArray *problems) {
  const LwSlot *slot = &slots->slots[index];
  const char *format = _("The pack has no level “%s”, so the game fails when it gets there");
  if (slot->is_needed_to_start)
    format = _("The pack has no level “%s”, so the game crashes at the start");

  LwProblem *problem = lw_problems_add(problems, LW_SEVERITY_WARNING, "missing-slot",
                                       level->pack->span, format, slot->id);
  lw_command_add(
      lw_problem_offer_fix(problem, _("Add a Spare Level")),
      (LwEdit){LW_EDIT_ADD_LEVEL, .path = g_strdup(slot->id), .text = slots->make_spare(index)});
}

void lw_check_slots(const LwFormat *format, const LwLevel *level, const char *path,
                    GPtrArray *problems) {
  const LwSlots *slots = lw_slots_of_pack(format, level, path);
  if (!slots)
    return;

  if (lw_slots_find(slots, level->id) < 0)
    report_never_shown(slots, level, problems);
  for (int i = 0; slots->leads_pack(level) && i < slots->count; i++)
    if (!lw_value_get(level->pack, slots->slots[i].id))
      report_empty_slot(slots, i, level, problems);
}
