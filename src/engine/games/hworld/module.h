/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A module: the folder of one game's templates, and the files that its paths lead to. */
#pragma once

#include <cairo.h>

#include "engine/games/hworld/world.h"
#include "formats/text/extent.h"
#include "formats/text/paths.h"

/* The folder that `[module]` and `./` mean for @level, whose file has the absolute @path. */
char *lw_hw_find_module(const char *path, const LwLevel *level);
/* The paths that @written may mean in a file in @folder, in the order in which they are tried.
 * Without a @module there is at most the one that starts from @folder. */
GStrv lw_hw_list_meanings(const char *module, const char *folder, const char *written);
/* The absolute path that @written means in a file in @folder, whether or not anything is there. */
char *lw_hw_resolve_path(LwFolderCache *cache, const char *module, const char *folder,
                         const char *written);
/* How a file in @folder writes @path in the manner of @example, which may be NULL. */
char *lw_hw_spell_like(const char *example, const char *module, const char *folder,
                       const char *path);
/* How the template of @node would write @path: as it, or else its world, writes the others. */
char *lw_hw_spell_path(const LwHwWorld *world, guint node, const char *path);
/* The same for a template that is to be made at @from, beside the first of @world or elsewhere. */
char *lw_hw_spell_path_in_new(const LwHwWorld *world, const char *from, const char *path);

/* The paths of the templates in @module's folder and under its `data`. It stops soon after there
 * are too many for a world. */
GPtrArray *lw_hw_list_templates(const char *module, LwSnapshot *snapshot);
/* The LwHwUsers of the layout at @path. */
GPtrArray *lw_hw_find_users(const char *module, const char *path, LwSnapshot *snapshot);

/* Both are read again only when the file has changed. The file's text is added
 * to @extent. */
LwHwFile lw_hw_file_read(const char *path, const LwFormat *format, LwSnapshot *snapshot,
                         LwExtent *extent);
/* A BMP or a PNG, which is shared and must not be drawn on; or NULL. */
cairo_surface_t *lw_hw_image_read(const char *path);
void lw_hw_file_clear(LwHwFile *file);
