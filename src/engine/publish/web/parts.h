/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the build has made of src/web/ and linked into the programs. None of it is to be freed. */
#pragma once

#include "engine/play/game.h"

/* "page.html", "page.css" or "page.js". */
const char *lw_web_text(const char *name);

/* The WebAssembly module of the rules of @kind, or NULL if there is none. */
const void *lw_web_module(const LwFileKind *kind, gsize *size);
/* It is false if Levelwright was built without its option "web". */
gboolean lw_web_has_modules(void);
