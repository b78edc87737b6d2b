/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Fuzz targets: each takes any bytes at all, and aborts if something that must hold does not.
 * libfuzzer.c feeds them new inputs, and replay.c those that are kept in seeds/ and findings/. */
#pragma once

#include "formats/model/source.h"

typedef void LwFuzzFunction(const GString *input);

typedef struct {
  const char *name;
  LwFuzzFunction *run;
} LwFuzzTarget;

/* Ends with a NULL name. */
extern const LwFuzzTarget lw_fuzz_targets[];

LwFuzzFunction lw_fuzz_script, lw_fuzz_small;

/* harness.c. Makes the folder that the targets work in, which is removed at exit. */
void lw_fuzz_start(void);
void lw_fuzz_run(const LwFuzzTarget *target, const char *bytes, gsize length);
/* The path of @name in that folder. It lasts until the program ends. */
const char *lw_fuzz_path(const char *name);
/* Writes that file, and returns its path. */
const char *lw_fuzz_write(const char *name, const GString *bytes);
/* There is exactly one of @result and @error, and an error can be shown. */
gboolean lw_fuzz_succeeded(gconstpointer result, const GError *error);
void lw_fuzz_assert_text(const char *text);

/* fence.c. Until it is called with NULL, files outside @folder seem not to exist. */
void lw_fuzz_fence(const char *folder);

/* exercise.c. Reads @input as the file @name, and does with it what a designer would. */
void lw_fuzz_level_file(const char *name, const GString *input);
/* The part of that which follows reading. @choice picks the levels, edits and moves. */
void lw_fuzz_exercise(LwSource *source, const char *path, guint32 choice);

/* edits.c. Makes a few edits to level @index, and undoes each. */
void lw_fuzz_edit(LwSource *source, guint index, const GPtrArray *problems, GRand *random);
