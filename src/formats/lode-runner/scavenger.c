/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/lode-runner/scavenger.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/text/error.h"

#define HEADER_BYTES 8
#define ENTRY_BYTES 8
#define LEVEL_BYTES (LW_SCL_WIDTH * LW_SCL_HEIGHT / 2)
#define ENTRIES_A_LEVEL 2

typedef struct {
  guint32 offset;
  guint32 length; /* 0 if the entry is not in use */
} Entry;

static guint32 read_number(const GString *bytes, gsize offset) {
  guint32 number = 0;
  memcpy(&number, bytes->str + offset, sizeof number);
  return GUINT32_FROM_BE(number);
}

static guint32 count_entries(const GString *bytes) {
  return read_number(bytes, strlen(LW_SCL_SIGNATURE));
}

static gsize table_end(gsize entries) {
  return HEADER_BYTES + entries * ENTRY_BYTES;
}

static Entry read_entry(const GString *bytes, gsize index) {
  return (Entry){read_number(bytes, table_end(index)),
                 read_number(bytes, table_end(index) + sizeof(guint32))};
}

static gboolean fail_for_too_many(GError **error) {
  return lw_fail(error, LW_ERROR_TOO_BIG, _("An XScavenger file may have at most %d levels"),
                 LW_SCL_MOST_LEVELS);
}

static gboolean check_table(const GString *bytes, GError **error) {
  if (!g_str_has_prefix(bytes->str, LW_SCL_SIGNATURE))
    return lw_fail(error, LW_ERROR_UNREADABLE,
                   _("This is not a file of XScavenger levels: it does not start with “%s”"),
                   LW_SCL_SIGNATURE);
  if (bytes->len < HEADER_BYTES || (bytes->len - HEADER_BYTES) / ENTRY_BYTES < count_entries(bytes))
    return lw_fail(error, LW_ERROR_SYNTAX,
                   _("The file is cut short: it ends at byte %zu, within its table of levels"),
                   bytes->len);

  guint32 count = count_entries(bytes);
  for (guint32 i = 0; i < count; i++) {
    Entry entry = read_entry(bytes, i);
    guint number = i / ENTRIES_A_LEVEL + 1;
    if (entry.length == 0)
      continue;
    if (number > LW_SCL_MOST_LEVELS)
      return fail_for_too_many(error);
    if (entry.offset < table_end(count))
      return lw_fail(
          error, LW_ERROR_SYNTAX,
          _("The file is damaged: level %u starts at byte %u, within the table of levels"), number,
          entry.offset);
    if ((guint64)entry.offset + entry.length > bytes->len)
      return lw_fail(error, LW_ERROR_SYNTAX,
                     _("The file is cut short: it ends at byte %zu, before the end of level %u"),
                     bytes->len, number);
  }
  return TRUE;
}

static gboolean read_cells(const GString *bytes, Entry entry, LwClassicLevel *level,
                           GError **error) {
  if (entry.length != LEVEL_BYTES)
    return lw_fail(error, LW_ERROR_SYNTAX,
                   _("The file is damaged: level %d has %u bytes, and should have %d"),
                   level->number, entry.length, LEVEL_BYTES);

  for (int i = 0; i < 2 * LEVEL_BYTES; i++) {
    guint8 pair = (guint8)bytes->str[entry.offset + i / 2];
    level->cells[i] = i % 2 == 0 ? pair >> 4 : pair & 0xf;
    if (level->cells[i] >= LW_CLASSIC_N_CELLS)
      return lw_fail(error, LW_ERROR_SYNTAX,
                     _("Cell %d,%d of level %d holds %d, which is nothing that XScavenger has"),
                     i % LW_SCL_WIDTH, i / LW_SCL_WIDTH, level->number, level->cells[i]);
  }
  return TRUE;
}

LwClassicSet *lw_scl_read(const GString *bytes, guint *n_runs, GError **error) {
  if (!check_table(bytes, error))
    return NULL;

  g_autoptr(LwClassicSet) set = lw_classic_set_new();
  guint runs = 0;
  for (guint32 i = 0; i < count_entries(bytes); i++) {
    Entry entry = read_entry(bytes, i);
    gboolean is_run = i % ENTRIES_A_LEVEL != 0;
    runs += is_run && entry.length > 0;
    if (is_run || entry.length == 0)
      continue;

    LwClassicLevel *level = lw_classic_set_add(set);
    level->number = (int)(i / ENTRIES_A_LEVEL + 1);
    if (!read_cells(bytes, entry, level, error))
      return NULL;
  }

  if (n_runs)
    *n_runs = runs;
  return g_steal_pointer(&set);
}

static void append_number(GString *bytes, gsize number) {
  guint32 written = GUINT32_TO_BE((guint32)number);
  g_string_append_len(bytes, (const char *)&written, sizeof written);
}

static void append_entry(GString *bytes, gsize offset, gsize length) {
  append_number(bytes, length ? offset : 0);
  append_number(bytes, length);
}

static gsize count_levels_in_use(const GString *old) {
  gsize entries = old ? count_entries(old) : 0;
  while (entries > 0 && read_entry(old, entries - 1).length == 0)
    entries--;
  return (entries + 1) / ENTRIES_A_LEVEL;
}

/* What follows the old table is copied in one piece, so nothing in it can be lost. */
GBytes *lw_scl_append(const GString *old, const LwClassicSet *set, int *first, GError **error) {
  gsize kept = count_levels_in_use(old);
  if (kept + set->levels->len > LW_SCL_MOST_LEVELS) {
    fail_for_too_many(error);
    return NULL;
  }
  gsize old_entries = old ? count_entries(old) : 0;
  gsize old_start = table_end(old_entries);
  gsize old_bytes = old ? old->len - old_start : 0;
  gsize entries = (kept + set->levels->len) * ENTRIES_A_LEVEL;
  gsize start = table_end(entries);

  GString *bytes = g_string_new(LW_SCL_SIGNATURE);
  append_number(bytes, entries);
  for (gsize i = 0; i < kept * ENTRIES_A_LEVEL; i++) {
    Entry entry = i < old_entries ? read_entry(old, i) : (Entry){0};
    append_entry(bytes, entry.offset - old_start + start, entry.length);
  }
  for (gsize i = 0; i < set->levels->len; i++) {
    append_entry(bytes, start + old_bytes + i * LEVEL_BYTES, LEVEL_BYTES);
    append_entry(bytes, 0, 0);
  }

  if (old)
    g_string_append_len(bytes, old->str + old_start, (gssize)old_bytes);
  for (guint i = 0; i < set->levels->len; i++) {
    const guint8 *cells = lw_classic_set_get(set, i)->cells;
    for (int cell = 0; cell < 2 * LEVEL_BYTES; cell += 2)
      g_string_append_c(bytes, (char)(cells[cell] << 4 | cells[cell + 1]));
  }
  *first = (int)kept + 1;
  return g_string_free_to_bytes(bytes);
}
