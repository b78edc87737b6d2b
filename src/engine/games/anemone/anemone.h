/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The entry for JSON current levels in the game table, and the parts that it is put together from.
 */
#pragma once

#include "engine/play/drawing.h"
#include "engine/play/game.h"
#include "engine/play/object.h"
#include "engine/play/view.h"
#include "formats/anemone/legend.h"

extern const LwGame lw_anemone_game;
extern const LwFileKind lw_anemone_file_kind;

/* objects.c */
void lw_sea_objects(const LwLevel *level, LwObjects *objects);
LwSymbol lw_sea_symbol_for(const LwLevel *level, const LwObject *object, LwCommand *command);
LwObject *lw_sea_define(int grid, LwSymbol symbol, const char *definition);
LwObject *lw_sea_transform(const LwObjects *objects, const LwObject *object, LwTurn turn);
/* An object with this meaning; it has a symbol only if the entry does. */
LwObject *lw_sea_object_new(LwSeaGrid grid, const LwSeaEntry *entry);
/* The meaning of an object that has a definition. The entry borrows from *@parsed. */
LwSeaEntry lw_sea_object_entry(const LwObject *object, LwValue **parsed);
/* Sets a current's force, to two decimals; @angle is clockwise from the right, in radians. */
void lw_sea_entry_aim(LwSeaEntry *entry, double angle, double strength);

/* checks.c */
void lw_sea_check(const LwLevel *level, GPtrArray *problems);

/* marks.c */
LwSprite lw_sea_sprite(const LwSeaEntry *entry);
void lw_sea_draw_routes(const LwLevel *level, const LwView *view, LwDrawing *drawing);
