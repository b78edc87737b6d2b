/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tiled's XML as the tree that its JSON would give, so that one reader serves both. Attributes stay
 * strings, and a layer's tile elements become CSV. */
#pragma once

#include "formats/text/value.h"

/* The root's "type" is the name of its element. */
LwValue *lw_tiled_parse_xml(const GString *text, GError **error);
