/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The button that lists a game's rules, switches them on for painting, and keeps a new one.
 *
 * Signals: "opening", so that the owner can make its offer; "chosen", with an LwRewriteRule. */
#pragma once

#include <adwaita.h>

#include "editor/workspace/rewrite-rules.h"

#define LW_TYPE_RULE_MENU (lw_rule_menu_get_type())
G_DECLARE_FINAL_TYPE(LwRuleMenu, lw_rule_menu, LW, RULE_MENU, AdwBin)

/* Lists the rules of @kind, which may be NULL, and offers to keep a copy of @draft under a name. */
void lw_rule_menu_offer(LwRuleMenu *self, const LwFileKind *kind, const LwRewriteRule *draft);
