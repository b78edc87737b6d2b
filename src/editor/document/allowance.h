/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How long the solver may search each level. There is one for the whole editor, and its property
 * "seconds" is how it is set and watched. */
#pragma once

#include <glib-object.h>

#define LW_TYPE_ALLOWANCE (lw_allowance_get_type())
G_DECLARE_FINAL_TYPE(LwAllowance, lw_allowance, LW, ALLOWANCE, GObject)

/* Both are for the main thread. The caller does not own the instance. */
LwAllowance *lw_allowance(void);
double lw_allowance_seconds(void);
