/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Something wrong that a reader notices and reads on past. The checks turn it into a problem. */
#pragma once

#include "formats/text/text.h"

typedef enum { LW_SEVERITY_ERROR, LW_SEVERITY_WARNING, LW_SEVERITY_NOTE } LwSeverity;

typedef struct {
  LwSeverity severity;
  const char *rule; /* static */
  LwSpan span;
  char *message;
  char *replacement; /* for the text of `span`, if that is the likely mend; or NULL */
} LwFault;

/* An array that frees what its faults hold. */
GArray *lw_faults_new(void);
/* The result lasts until the next is added. */
LwFault *lw_faults_add(GArray *faults, LwSeverity severity, const char *rule, LwSpan span,
                       const char *format, ...) G_GNUC_PRINTF(5, 6);
/* If one of the NULL-terminated @words is a near miss for @written: asks "Did you mean" it, and
 * makes it the replacement. */
void lw_fault_suggest(LwFault *fault, const char *written, const char *const *words);
