/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs a compiled script, and answers what it could do. */
#include <glib/gi18n.h>

#include "formats/dungen/script-code.h"
#include "formats/text/error.h"

typedef struct {
  const LwInstruction *start;
  int rounds;
} Loop;

typedef struct {
  const LwScriptHost *host;
  gpointer data;
  gint64 *slots;
  gint64 *top; /* just past the last value on the stack */
  gint64 copies[LW_N_STATS];
  gboolean is_copied[LW_N_STATS];
  Loop loops[LW_SCRIPT_MAX_NESTING + 1];
  int n_loops;
  gint64 steps;
  guint next;
} Machine;

static gboolean stop(const LwInstruction *at, const char *cause, GError **error) {
  return lw_fail_at(error, LW_ERROR_INVALID, at->line, at->column, "%s", cause);
}

/* Of the loops that are running, the one that has gone round most often is to blame. */
static gboolean stop_for_steps(const Machine *machine, const LwInstruction *at, GError **error) {
  int most = -1;
  for (int i = 0; i < machine->n_loops; i++) {
    if (machine->loops[i].rounds > most) {
      most = machine->loops[i].rounds;
      at = machine->loops[i].start;
    }
  }
  return stop(at, _("The script took more than a million steps"), error);
}

static gboolean divide(gint64 *a, gint64 b) {
  if (*a == G_MININT64 && b == -1)
    return FALSE;
  *a = *a / b - (*a % b != 0 && (*a < 0) != (b < 0));
  return TRUE;
}

static gboolean compare(LwScriptOp op, gint64 a, gint64 b) {
  switch (op) {
  case LW_OP_OR:
    return a || b;
  case LW_OP_AND:
    return a && b;
  case LW_OP_EQUAL:
    return a == b;
  case LW_OP_UNEQUAL:
    return a != b;
  case LW_OP_LESS:
    return a < b;
  case LW_OP_AT_MOST:
    return a <= b;
  case LW_OP_GREATER:
    return a > b;
  default:
    return a >= b;
  }
}

static gboolean calculate(Machine *machine, const LwInstruction *at, GError **error) {
  gint64 b = at->op >= LW_OP_OR ? *--machine->top : 0;
  gint64 *a = machine->top - 1;
  gboolean fits = TRUE;
  switch (at->op) {

  case LW_OP_NOT:
    *a = !*a;
    break;
  case LW_OP_NEGATE:
    fits = !__builtin_sub_overflow(0, *a, a);
    break;
  case LW_OP_ADD:
    fits = !__builtin_add_overflow(*a, b, a);
    break;
  case LW_OP_SUBTRACT:
    fits = !__builtin_sub_overflow(*a, b, a);
    break;
  case LW_OP_MULTIPLY:
    fits = !__builtin_mul_overflow(*a, b, a);
    break;
  case LW_OP_DIVIDE:
    if (b == 0)
      return stop(at, _("Division by zero"), error);
    fits = divide(a, b);
    break;
  default:
    *a = compare(at->op, *a, b);
  }
  return fits || stop(at, _("The result is too large a number"), error);
}

static void store(Machine *machine, const LwInstruction *at) {
  gint64 value = *--machine->top;
  if (at->op == LW_OP_SET) {
    machine->host->set(machine->data, (LwStat)at->operand, value);
  } else if (at->op == LW_OP_SET_COPY) {
    machine->copies[at->operand] = value;
    machine->is_copied[at->operand] = TRUE;
  } else {
    machine->slots[at->operand] = value;
  }
  if (machine->host->watch)
    machine->host->watch(machine->data, at->name, value, at->line);
}

static gint64 get_stat(const Machine *machine, LwStat stat) {
  return machine->is_copied[stat] ? machine->copies[stat] : machine->host->get(machine->data, stat);
}

static void jump(Machine *machine, guint target) {
  machine->next = target;
  if (machine->n_loops > 0 && machine->loops[machine->n_loops - 1].start->operand == target)
    machine->n_loops--;
}

static gboolean execute(Machine *machine, const LwInstruction *at, GError **error) {
  switch (at->op) {
  case LW_OP_NUMBER:
    *machine->top++ = at->operand;
    break;
  case LW_OP_LOAD:
    *machine->top++ = machine->slots[at->operand];
    break;
  case LW_OP_GET:
    *machine->top++ = get_stat(machine, (LwStat)at->operand);
    break;
  case LW_OP_STORE:
  case LW_OP_SET:
  case LW_OP_SET_COPY:
    store(machine, at);
    break;
  case LW_OP_CALL:
    machine->top -= LW_SCRIPT_ARGUMENTS - 1;
    machine->top[-1] =
        machine->host->call(machine->data, (LwScriptCall)at->operand, machine->top - 1, at->line);
    break;
  case LW_OP_DROP:
    machine->top--;
    break;
  case LW_OP_STEP:
    machine->steps += at->operand;
    return machine->steps <= LW_SCRIPT_MAX_STEPS || stop_for_steps(machine, at, error);
  case LW_OP_ENTER:
    machine->loops[machine->n_loops++] = (Loop){at, 0};
    break;
  case LW_OP_REPEAT:
    machine->loops[machine->n_loops - 1].rounds++;
    machine->next = (guint)at->operand;
    break;
  case LW_OP_JUMP:
    machine->next = (guint)at->operand;
    break;
  case LW_OP_JUMP_UNLESS:
    if (!*--machine->top)
      jump(machine, (guint)at->operand);
    break;
  default:
    return calculate(machine, at, error);
  }
  return TRUE;
}

gboolean lw_script_run(const LwScript *script, const LwScriptHost *host, gpointer data,
                       GError **error) {
  g_autofree gint64 *memory = g_new0(gint64, script->n_slots + script->stack_size + 1);
  Machine machine = {.host = host, .data = data, .slots = memory, .top = memory + script->n_slots};
  while (machine.next < script->code->len)
    if (!execute(&machine, lw_script_at(script, machine.next++), error))
      return FALSE;
  return TRUE;
}

static gboolean contains(const LwScript *script, LwScriptOp op, gint64 operand) {
  for (guint i = 0; i < script->code->len; i++)
    if (lw_script_at(script, i)->op == op && lw_script_at(script, i)->operand == operand)
      return TRUE;
  return FALSE;
}

gboolean lw_script_calls(const LwScript *script, LwScriptCall call) {
  return contains(script, LW_OP_CALL, call);
}

gboolean lw_script_writes(const LwScript *script, LwStat stat) {
  return contains(script, LW_OP_SET, stat) || contains(script, LW_OP_SET_COPY, stat);
}

gboolean lw_script_sets_damage(const LwScript *script) {
  return script->sets_damage;
}

void lw_script_free(LwScript *script) {
  if (!script)
    return;
  g_array_unref(script->code);
  g_string_chunk_free(script->names);
  g_free(script);
}
