/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A picture that plays an exported animation for as long as it can be seen. */
#pragma once

#include <adwaita.h>

#define LW_TYPE_GIF_VIEW (lw_gif_view_get_type())
G_DECLARE_FINAL_TYPE(LwGifView, lw_gif_view, LW, GIF_VIEW, AdwBin)

/* It shows the frames of @gif in @picture, which becomes its child. */
GtkWidget *lw_gif_view_new(GBytes *gif, GtkPicture *picture);
