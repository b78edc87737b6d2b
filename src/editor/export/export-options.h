/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The controls for what the author can choose about an export. Each shows only for the targets
 * that it applies to.
 *
 * Signal: "changed", when the user has changed one. */
#pragma once

#include <adwaita.h>

#include "editor/export/export-plan.h"

#define LW_TYPE_EXPORT_OPTIONS (lw_export_options_get_type())
G_DECLARE_FINAL_TYPE(LwExportOptions, lw_export_options, LW, EXPORT_OPTIONS, AdwBin)

/* Shows the options that apply to @plan, and gives it their values. */
void lw_export_options_apply(LwExportOptions *self, LwExportPlan *plan);
