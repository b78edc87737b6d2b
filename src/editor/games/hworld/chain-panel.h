/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A layout's chains, each with its entries and what they work out to. */
#pragma once

#include <adwaita.h>

#include "editor/workspace/workspace.h"

#define LW_TYPE_CHAIN_PANEL (lw_chain_panel_get_type())
G_DECLARE_FINAL_TYPE(LwChainPanel, lw_chain_panel, LW, CHAIN_PANEL, AdwBin)

GtkWidget *lw_chain_panel_new(LwWorkspace *workspace);
