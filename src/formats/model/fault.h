/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Something wrong that a reader notices and reads on past. The checks turn it into a problem. */
#pragma once

#include "formats/model/command.h"

typedef enum { LW_SEVERITY_ERROR, LW_SEVERITY_WARNING, LW_SEVERITY_NOTE } LwSeverity;

typedef struct {
  LwSeverity severity;
  const char *rule; /* static */
  LwSpan span;
  char *message;
  char *replacement; /* for the text of `span`, if that is the likely mend; or NULL */
  LwCommand *fix;    /* any other mend, without cells; or NULL */
} LwFault;

/* An array that frees what its faults hold. */
GArray *lw_faults_new(void);
/* Adds a fault to @faults and returns it. The pointer lasts until the next fault is added. */
LwFault *lw_faults_add(GArray *faults, LwSeverity severity, const char *rule, LwSpan span,
                       const char *format, ...) G_GNUC_PRINTF(5, 6);
/* Looks among the NULL-terminated @words for a near miss of @written. If there is one, the
 * message of @fault asks "Did you mean" it, and it becomes the replacement. */
void lw_fault_suggest(LwFault *fault, const char *written, const char *const *words);
