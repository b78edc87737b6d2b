/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reading, changing, checking and drawing the levels of any format. */
#pragma once

#include "engine/render/level-picture.h"
#include "formats/model/source.h"
#include "support/test.h"

/* Both fail the test if the level cannot be read. The format is told from the content. */
LwSource *lw_test_source(const char *text);
LwSource *lw_test_load(const char *path);

/* The rest are about a source's first level. */
static inline const LwLevel *lw_test_level(const LwSource *source) {
  return lw_source_level(source, 0);
}

static inline const LwValue *lw_test_value(const LwSource *source, const char *path) {
  return lw_value_find(lw_test_level(source)->properties, path);
}

/* All that the model says, places in the text included, as text to compare. */
char *lw_test_describe(const LwLevel *level);

/* Runs @command, which must succeed, and proves on the way that undo gives back the same text and
 * model, that redo does, and that the model is what a fresh read of the new text gives. */
void lw_test_apply(LwSource *source, const LwCommand *command);
void lw_test_set_cell(LwSource *source, int x, int y, LwSymbol symbol);
/* A NULL @text removes the property. */
void lw_test_set(LwSource *source, const char *path, const char *text);

GPtrArray *lw_test_check(const LwSource *source);
/* One line `severity rule line:column` for each problem, with ` at x,y` if it has a cell. */
char *lw_test_list_problems(const LwSource *source);

/* With the game's built-in artwork. */
LwPainter *lw_test_painter(const LwFileKind *kind);
cairo_surface_t *lw_test_render(const LwSource *source, LwView view, double tile);
guint32 lw_test_pixel(cairo_surface_t *picture, int x, int y);
/* Equal for equal blocks of pixels, wherever they are. */
guint64 lw_test_hash_pixels(cairo_surface_t *picture, LwRect block);
