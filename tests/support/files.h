/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Files for tests. Anything that goes wrong here fails the test. */
#pragma once

#include "engine/files/snapshot.h"
#include "support/test.h"

/* A string literal as the two arguments `bytes, length`, zeros and all. */
#define LW_BYTES(literal) (literal), (sizeof(literal) - 1)

void lw_test_write(const char *path, const char *text);
void lw_test_write_bytes(const char *path, const char *bytes, gsize length);
GString *lw_test_read(const char *path);

void lw_test_file_holds(LwTestPlace place, const char *path, const char *bytes, gsize length);
#define lw_assert_file_bytes(path, ...) lw_test_file_holds(LW_HERE, path, __VA_ARGS__)
#define lw_assert_file(path, text) lw_test_file_holds(LW_HERE, path, text, strlen(text))

/* The sorted paths of the entries of @folder whose names end in @suffix, hidden ones too. */
GPtrArray *lw_test_list(const char *folder, const char *suffix);

/* A path in the checkout. */
char *lw_test_project_path(const char *relative);

/* The same as lw_test_list() for a folder under $LEVELWRIGHT_CORPUS. If that is not set, this marks
 * the test as skipped and returns NULL. */
GPtrArray *lw_test_corpus(const char *folder, const char *suffix);

/* A snapshot with nothing unsaved, which lasts until the test case ends. */
LwSnapshot *lw_test_disk(void);
