/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

#include "engine/convert/tally.h"

/* What a conversion would not carry over, for a question to show. A long list scrolls, so that the
 * answers stay on the screen. It is hidden if there are no @losses, which it copies. */
GtkWidget *lw_loss_list_new(const LwTally *losses);
