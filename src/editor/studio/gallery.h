/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Small maps of other seeds, which follow the text while they can be seen. */
#pragma once

#include <adwaita.h>

#include "editor/studio/studio.h"

#define LW_GALLERY_SEEDS 12

/* The dozen that the seed on show is among. */
GtkWidget *lw_gallery_new(LwStudio *studio);
/* The pinned seed. It is hidden unless another is on show. */
GtkWidget *lw_pinned_card_new(LwStudio *studio);
