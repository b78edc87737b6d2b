/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The JSON that Aseprite writes beside a sheet, in which `frames` is a list or a record. */
#pragma once

#include "engine/render/sheets/sprite-sheet.h"

/* Gives @sheet the frames and tags of that file. It is no fault if there is none, or if the file of
 * that name is about something else, as a level is. An error names the file. */
gboolean lw_aseprite_read(LwSpriteSheet *sheet, GError **error);
/* Whether the file at @path would be read as such a list, were it beside a sheet. */
gboolean lw_aseprite_has_frames(const char *path);
