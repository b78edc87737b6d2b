/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes an adventure of level files that exist already, or of none. It never writes a level. */
#pragma once

#include "formats/model/listing.h"

/* How an adventure in @folder names the file at @path, in the spelling of @listing. */
char *lw_listing_spell_path(const LwSource *listing, const char *folder, const char *path,
                            GError **error);

/* A listing that is to be at @path, of the NULL-terminated @levels. */
LwSource *lw_listing_new_of(const LwFormat *format, const char *path, const char *const *levels,
                            GError **error);
/* Writes such a listing. */
gboolean lw_create_adventure(const LwFormat *format, const char *path, const char *const *levels,
                             GError **error);
