/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Small JSON levels, drawn or written in a test. All JSON here has ' for ".
 *
 * A drawing is lines that end in "\n". Each has a row of the layout and beside it, after spaces,
 * rows of the currents, hazards and entities. A row left off the end is blank, and `-` is no row.
 * The legends define those of these that are used: the currents `>` and `<` of strength 5, the
 * spike `^`, the deadly fish `F`, the harmless fish `f` and the grass `g`. */
#pragma once

#include "engine/games/anemone/anemone.h"
#include "support/run.h"

char *lw_test_quotes(const char *json);
LwSource *lw_test_json(const char *json);
LwSource *lw_test_sea(const char *drawing);
/* A NULL @json removes the property. */
void lw_test_set_json(LwSource *source, const char *path, const char *json);

void lw_test_text_is(LwTestPlace place, const char *text, const char *json);
#define lw_assert_text(source, json) lw_test_text_is(LW_HERE, (source)->text->str, json)

/* @rows are those of the first level's @grid as they are written, with spaces between. */
void lw_test_rows_are(LwTestPlace place, const LwSource *source, int grid, const char *rows);
#define lw_assert_rows(source, grid, rows) lw_test_rows_are(LW_HERE, source, grid, rows)

/* @command must fail on the first level with @part in its message, and change nothing. */
void lw_test_command_fails(LwTestPlace place, LwSource *source, const LwCommand *command,
                           const char *part);
#define lw_assert_fails(source, command, part) lw_test_command_fails(LW_HERE, source, command, part)

/* A run in calm water, after @moves. */
LwTestRun *lw_test_sea_play(const LwSource *source, const char *moves);
