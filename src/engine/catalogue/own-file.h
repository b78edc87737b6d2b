/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tells a game's files from those of other programs that are named alike, such as package.json and
 * README.txt. It is for files that nobody has picked: one that the user names is always tried. */
#pragma once

#include "formats/model/format.h"

/* Whether the file at @path, whose name fits @format, is meant to be in that format, even if it
 * does not parse. It sets @error only if the file has to be read and the disk refuses that. */
gboolean lw_file_is_our_own(const char *path, const LwFormat *format, GError **error);
