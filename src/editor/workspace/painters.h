/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Painters for levels, each with the artwork that its level asks for.
 *
 * Signal: "changed", when what they have drawn would now look different. */
#pragma once

#include "editor/project/project.h"
#include "engine/project/artwork-lookup.h"
#include "engine/render/painter.h"

#define LW_TYPE_PAINTERS (lw_painters_get_type())
G_DECLARE_FINAL_TYPE(LwPainters, lw_painters, LW, PAINTERS, GObject)

LwPainters *lw_painters_new(LwProject *project);
/* The painter lasts as long as @self. */
LwPainter *lw_painters_get(LwPainters *self, const LwFileKind *kind, const LwLevel *level,
                           LwLevelHome home);
