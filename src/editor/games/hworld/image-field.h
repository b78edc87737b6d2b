/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The field for a property that is an image number. */
#pragma once

#include "editor/properties/controls.h"
#include "editor/studio/studio.h"
#include "engine/games/hworld/tiles.h"

/* A tile, which opens the numbered set, beside a number that can be typed. @property is an integer;
 * @use says what it is a picture of. */
GtkWidget *lw_hw_image_field_new(LwStudio *studio, const LwProperty *property, const char *path,
                                 LwHwTileGroup use);
