/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The language of messages. */
#pragma once

/* Points gettext at the translations that came with the running program, whether it is in a build
 * folder, installed, or moved after that. Call it after setlocale(). */
void lw_language_init(void);
