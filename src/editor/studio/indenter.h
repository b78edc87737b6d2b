/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Indentation for text with blocks in braces, in whatever unit the text already uses. */
#pragma once

#include <gtksourceview/gtksource.h>

void lw_indent_by_braces(GtkSourceView *view);
