/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The one list of games, and all that follows from it: which formats there are, and how to read a
 * file when nobody has said what it is. Nothing below this folder knows which games exist. */
#pragma once

#include "engine/play/game.h"
#include "formats/model/source.h"

/* Those of games.inc, NULL-terminated. */
const LwGame *const *lw_games(void);
/* For a listing, the kind of the levels that it lists. */
const LwFileKind *lw_kind_for_format(const LwFormat *format);

/* The formats of all the games, NULL-terminated. */
const LwFormat *const *lw_formats(void);
/* The first format with this `name`, or NULL. */
const LwFormat *lw_format_called(const char *name);
/* The format that a file of this @name claims to be in, or NULL. @name may be NULL. */
const LwFormat *lw_format_for_name(const char *name);
/* The format whose files list those of @format, or NULL. */
const LwFormat *lw_format_listing(const LwFormat *format);

/* Weighs the content against the name, which may be NULL. */
const LwFormat *lw_format_detect(const GString *text, const char *name);
/* Reads @bytes in whatever format they are. @name, which may be NULL, is a hint at that. @length
 * may be -1. */
LwSource *lw_catalogue_read(const char *bytes, gssize length, const char *name, GError **error);
LwSource *lw_catalogue_load(const char *path, GError **error);
