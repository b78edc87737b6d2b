/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A message across the top of a page that stays until it is dealt with, and blocks nothing. */
#pragma once

#include <adwaita.h>

#define LW_TYPE_BAR (lw_bar_get_type())
G_DECLARE_FINAL_TYPE(LwBar, lw_bar, LW, BAR, AdwBin)

/* Replaces what is on show. @style is "error", "warning" or "info". */
void lw_bar_show(LwBar *self, const char *style, const char *title, const char *detail,
                 gboolean closable);
/* Tells of an @error about the file at @path, also on standard error. Such lines pile up until they
 * are dismissed, so that one does not hide another. */
void lw_bar_add_error(LwBar *self, const char *title, const char *path, const GError *error);
void lw_bar_add_button(LwBar *self, const char *label, const char *action);
void lw_bar_hide(LwBar *self);
/* The detail on show, or NULL if the bar is hidden. */
const char *lw_bar_get_detail(LwBar *self);
