/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A compiled script: a flat list of instructions for a stack machine, so that running never
 * recurses. */
#pragma once

#include "formats/dungen/script.h"

typedef enum {
  LW_OP_NUMBER,
  LW_OP_LOAD, /* this and the next: the operand is a slot */
  LW_OP_STORE,
  LW_OP_GET, /* this and the next two: an LwStat */
  LW_OP_SET,
  LW_OP_SET_COPY,
  LW_OP_CALL, /* an LwScriptCall; takes three values and leaves one */
  LW_OP_DROP,
  LW_OP_STEP,   /* how many steps to count */
  LW_OP_ENTER,  /* a loop begins; the operand is where it ends */
  LW_OP_REPEAT, /* this and the next two: where to go */
  LW_OP_JUMP,
  LW_OP_JUMP_UNLESS,
  LW_OP_NOT,
  LW_OP_NEGATE,
  LW_OP_OR, /* the rest take two values and leave one */
  LW_OP_AND,
  LW_OP_EQUAL,
  LW_OP_UNEQUAL,
  LW_OP_LESS,
  LW_OP_AT_MOST,
  LW_OP_GREATER,
  LW_OP_AT_LEAST,
  LW_OP_ADD,
  LW_OP_SUBTRACT,
  LW_OP_MULTIPLY,
  LW_OP_DIVIDE,
} LwScriptOp;

#define LW_SCRIPT_ARGUMENTS 3
#define LW_SCRIPT_MAX_NESTING 100

typedef struct {
  gint64 operand;
  const char *name; /* of what is written */
  int line;
  int column;
  LwScriptOp op;
} LwInstruction;

struct LwScript {
  GArray *code; /* LwInstruction */
  GStringChunk *names;
  guint n_slots;
  int stack_size;
  gboolean sets_damage;
};

static inline LwInstruction *lw_script_at(const LwScript *script, guint index) {
  return &g_array_index(script->code, LwInstruction, index);
}
