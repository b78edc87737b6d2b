/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One template's box on the world map. Its thumbnail is generated on another thread. */
#pragma once

#include <adwaita.h>

#include "editor/studio/studio.h"
#include "engine/games/hworld/diagram.h"

#define LW_WORLD_CARD_WIDTH 148
#define LW_WORLD_CARD_HEIGHT 124
#define LW_UNREACHED_ICON "action-unavailable-symbolic"

#define LW_TYPE_WORLD_CARD (lw_world_card_get_type())
G_DECLARE_FINAL_TYPE(LwWorldCard, lw_world_card, LW, WORLD_CARD, GtkButton)

GtkWidget *lw_world_card_new(LwStudio *studio);
/* @node also becomes the widget's index. */
void lw_world_card_show(LwWorldCard *self, LwHwWorld *world, const LwHwDiagram *diagram,
                        guint node);
/* @problems are sorted. They are shown until the next such call. */
void lw_world_card_show_problems(LwWorldCard *self, const GPtrArray *problems);
