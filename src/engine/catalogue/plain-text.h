/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Text that means nothing to any game, such as an adventure's README. With this format it can be a
 * document like any other. It is not among lw_formats(), so no file is ever detected as it. */
#pragma once

#include "engine/play/game.h"

extern const LwFormat lw_plain_text_format;
extern const LwFileKind lw_plain_text_kind;

/* Whether the file at @path is called README, README.txt or README.md, in any letter case. */
gboolean lw_is_readme(const char *path);
