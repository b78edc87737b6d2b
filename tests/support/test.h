/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Test cases that register themselves, and the main() that runs them. Each case starts in an empty
 * folder of its own, which is removed afterwards, so it can name files as it likes. */
#pragma once

#include <glib.h>
#include <string.h>

void lw_test_register(const char *name, GTestFunc function);

/* `LW_TEST(gold_is_taken) { ... }` is the case /PROGRAM/gold_is_taken. */
#define LW_TEST(name)                                              \
  static void test_##name(void);                                   \
  __attribute__((constructor)) static void register_##name(void) { \
    lw_test_register(#name, test_##name);                          \
  }                                                                \
  static void test_##name(void)

/* Assertions are functions that take the caller's place, so that a failure names the test's line.
 */
typedef struct {
  const char *file;
  int line;
} LwTestPlace;

#define LW_HERE ((LwTestPlace){__FILE__, __LINE__})

G_NORETURN void lw_test_fail(LwTestPlace place, const char *format, ...) G_GNUC_PRINTF(2, 3);

void lw_test_contains(LwTestPlace place, const char *text, const char *part);
#define lw_assert_contains(text, part) lw_test_contains(LW_HERE, text, part)

/* @error is set, and its message holds @part. */
#define lw_assert_refused(error, part) lw_assert_contains((error) ? (error)->message : NULL, part)
