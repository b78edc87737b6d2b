/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/games/dungen/trial-views.h"

#include <glib/gi18n.h>

const LwExtraView lw_dg_views[] = {
    {"spells", N_("Spells"), lw_spell_view_new},
    {"sandbox", N_("Sandbox"), lw_sandbox_view_new},
    {"balance", N_("Balance"), lw_balance_view_new},
    {NULL},
};
