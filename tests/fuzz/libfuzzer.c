/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What libFuzzer calls. One program holds every target, and $LEVELWRIGHT_FUZZ_TARGET picks one. */
#include <gio/gio.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>

#include "fuzz/fuzz.h"

int set_up(const int *argc, char ***argv) __asm__("LLVMFuzzerInitialize");
int try_input(const uint8_t *bytes, size_t length) __asm__("LLVMFuzzerTestOneInput");

void ignore_leaks(void) __asm__("__lsan_disable");
void heed_leaks(void) __asm__("__lsan_enable");

static const LwFuzzTarget *target;

/* GIO leaks a little when it first loads its table of file types, which would end a run. */
static void load_file_types(void) {
  ignore_leaks();
  g_free(g_content_type_guess(NULL, (const guchar *)"text", 4, NULL));
  heed_leaks();
}

/* GLib ends a fatal message with a breakpoint, but libFuzzer keeps the input only after an abort.
 */
static void on_breakpoint(int number) {
  abort();
}

int set_up(const int *argc, char ***argv) {
  const char *name = g_getenv("LEVELWRIGHT_FUZZ_TARGET");
  for (target = lw_fuzz_targets; target->name && g_strcmp0(target->name, name) != 0;)
    target++;
  if (!target->name) {
    g_printerr("LEVELWRIGHT_FUZZ_TARGET must name a target of tests/fuzz/targets.c\n");
    exit(2);
  }
  (void)signal(SIGTRAP, on_breakpoint);
  lw_fuzz_start();
  load_file_types();
  return 0;
}

int try_input(const uint8_t *bytes, size_t length) {
  lw_fuzz_run(target, (const char *)bytes, length);
  return 0;
}
