/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sets one option in several levels at once. */
#pragma once

#include <adwaita.h>

#include "editor/project/chosen.h"

/* Whether @format has an option that the dialog can set. */
gboolean lw_format_has_plain_options(const LwFormat *format);
/* Takes @chosen, whose files all hold levels of one such format. */
void lw_ask_for_option(GtkWidget *parent, LwChosen *chosen);
