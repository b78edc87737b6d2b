/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The window's way to get the user's consent before files are replaced. */
#pragma once

#include "editor/widgets/compat.h"
#include "engine/files/output.h"

/* Calls @answered with "replace" or "cancel". If @consent covers all that @outputs would replace,
 * nothing is asked, and it is called with "replace" at once. */
void lw_ask_to_replace(GtkWidget *parent, const LwOutputs *outputs, LwConsent consent,
                       LwAnswered answered, gpointer object);
