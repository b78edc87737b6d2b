/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The 50 symbols of a PyRunner map: 15 things, in up to four variants each. */
#pragma once

#include "formats/model/level.h"
#include "formats/pyrunner/things.h"

LwLevThing lw_lev_thing(LwSymbol symbol);

/* Returns the symbol for @kind in @variant, or 0 if the kind has no such variant. */
LwSymbol lw_lev_symbol(LwLevKind kind, LwLevVariant variant);

/* Returns the name of @kind in English, marked for translation. */
const char *lw_lev_kind_name(LwLevKind kind);
