/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeping the paths in a file right. Each path is read as the disk is now, and then as it will be.
 * If that gives another file, the path gets the first of its spellings that gives the right one. */
#include <glib/gi18n.h>
#include <string.h>

#include "engine/catalogue/catalogue.h"
#include "engine/publish/move/planner.h"
#include "formats/model/listing.h"

static char *with_slashes(const char *written) {
  return g_strdelimit(g_strdup(written), "\\", '/');
}

static GStrv list_of_one(char *string) {
  GStrv list = g_new0(char *, 2);
  list[0] = string;
  return list;
}

static void list_listed(const LwSource *source, GHashTable *written) {
  for (guint i = 0; i < lw_listing_count(source); i++)
    g_hash_table_insert(written, g_strdup_printf(LW_LISTING_KEY "[%u]", i),
                        g_strdup(lw_listing_at(source, i)->string));
}

static GStrv list_listed_meanings(const LwReferrer *referrer, const char *written) {
  g_autofree char *path = with_slashes(written);
  return list_of_one(lw_path_join(referrer->folder, path));
}

static GStrv list_listed_spellings(const LwReferrer *referrer, const char *like,
                                   const char *target) {
  if (g_path_is_absolute(like))
    return list_of_one(g_strdup(target));

  g_autofree char *way = lw_path_relative(referrer->folder, target);
  char *written = lw_listing_spell(referrer->source, way);
  if (strchr(like, '\\'))
    g_strdelimit(written, "/", '\\');
  else if (strchr(like, '/'))
    g_strdelimit(written, "\\", '/');
  return list_of_one(written);
}

static const LwReferences listing_references = {
    .list = list_listed,
    .list_meanings = list_listed_meanings,
    .list_spellings = list_listed_spellings,
};

const LwReferences *lw_references_of(const LwFormat *format) {
  return format->lists ? &listing_references : lw_kind_for_format(format)->references;
}

/* A file with paths in it, before the move or after it. */
typedef struct {
  const LwReferences *table;
  const LwRelocation *relocation;
  char *(*find)(const LwRelocation *relocation, const char *path);
  const LwSource *source;
  char *folder;
  char *root;
} Reader;

static void clear_reader(Reader *reader) {
  g_free(reader->folder);
  g_free(reader->root);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reader, clear_reader)

static Reader make_reader(const LwRelocation *relocation, const LwSource *source,
                          const char *path) {
  const LwReferences *table = lw_references_of(source->format);
  return (Reader){table,
                  relocation,
                  lw_relocation_find_before,
                  source,
                  g_path_get_dirname(path),
                  table->find_root ? table->find_root(source, path) : NULL};
}

static LwReferrer referrer_of(const Reader *reader) {
  return (LwReferrer){reader->source, reader->folder, reader->root};
}

/* The file that @written means, or else where that should be. It is NULL if it means nothing. */
static char *read_path(const Reader *reader, const char *written) {
  LwReferrer referrer = referrer_of(reader);
  g_auto(GStrv) meanings = reader->table->list_meanings(&referrer, written);
  for (char **meaning = meanings; *meaning; meaning++) {
    char *found = reader->find(reader->relocation, *meaning);
    if (found)
      return found;
  }
  return *meanings ? lw_path_identify(*meanings) : NULL;
}

static gboolean leads_to(const Reader *reader, const char *written, const char *target) {
  g_autofree char *found = read_path(reader, written);
  return g_strcmp0(found, target) == 0;
}

static GHashTable *list_written(const LwSource *source) {
  GHashTable *written = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  lw_references_of(source->format)->list(source, written);
  return written;
}

static GPtrArray *list_found(const LwRelocation *relocation, const LwSource *source,
                             const char *path) {
  g_auto(Reader) reader = make_reader(relocation, source, path);
  g_autoptr(GHashTable) written = list_written(source);
  GPtrArray *targets = g_ptr_array_new_with_free_func(g_free);

  GHashTableIter each;
  g_hash_table_iter_init(&each, written);
  for (gpointer text; g_hash_table_iter_next(&each, NULL, &text);) {
    g_autofree char *target = read_path(&reader, text);
    if (target && g_file_test(target, G_FILE_TEST_EXISTS))
      g_ptr_array_add(targets, g_steal_pointer(&target));
  }
  return targets;
}

/* The paths in a link start from the file behind it, unless more are found beside the link. */
static char *choose_place(const LwRelocation *relocation, const LwSource *source,
                          const char *path) {
  g_autofree char *real = lw_path_resolve(path);
  if (g_str_equal(real, path))
    return g_steal_pointer(&real);

  g_autoptr(GPtrArray) behind = list_found(relocation, source, real);
  g_autoptr(GPtrArray) beside = list_found(relocation, source, path);
  return g_strdup(beside->len > behind->len ? path : real);
}

GPtrArray *lw_list_targets(const LwRelocation *relocation, const LwSource *source,
                           const char *path) {
  g_autofree char *place = choose_place(relocation, source, path);
  return list_found(relocation, source, place);
}

/* @written with another name at its end, which keeps its habits and any link on its way. */
static char *replace_name(const char *written, const char *target) {
  g_autofree char *plain = with_slashes(written);
  g_autofree char *name = g_path_get_basename(target);
  const char *slash = strrchr(plain, '/');
  return slash ? g_strdup_printf("%.*s%s", (int)(slash + 1 - plain), written, name) : NULL;
}

static char *respell(const Reader *after, const char *written, const char *target) {
  g_autofree char *renamed = replace_name(written, target);
  if (renamed && g_utf8_validate(renamed, -1, NULL) && leads_to(after, renamed, target))
    return g_steal_pointer(&renamed);

  LwReferrer referrer = referrer_of(after);
  g_auto(GStrv) spellings = after->table->list_spellings(&referrer, written, target);
  for (char **spelling = spellings; *spelling; spelling++)
    if (g_utf8_validate(*spelling, -1, NULL) && leads_to(after, *spelling, target))
      return g_strdup(*spelling);
  return NULL;
}

/* Others go on reading a file that has left its root from that root, while on its own it has
 * another. So it can rely on neither. */
static gboolean is_uprooted(const Reader *before, const Reader *after) {
  g_autofree char *root =
      before->root ? lw_relocation_carry(before->relocation, before->root) : NULL;
  return g_strcmp0(root, after->root) != 0;
}

static void follow(const Reader *before, const Reader *after, const char *name, LwCommand *command,
                   GPtrArray *breaks) {
  g_autoptr(GHashTable) written = list_written(before->source);
  GHashTableIter each;
  g_hash_table_iter_init(&each, written);

  for (gpointer key, text; g_hash_table_iter_next(&each, &key, &text);) {
    g_autofree char *old = read_path(before, text);
    g_autofree char *target = lw_relocation_carry(before->relocation, old);
    /* A missing file may be the very one that is being moved into its place. */
    gboolean stays_missing = g_str_equal(before->folder, after->folder) &&
                             g_str_equal(old, target) && !g_file_test(old, G_FILE_TEST_EXISTS);
    if (stays_missing || leads_to(after, text, target))
      continue;

    g_autofree char *spelling = respell(after, text, target);
    if (spelling)
      lw_command_set(command, key, spelling);
    else
      lw_add_break(breaks, g_strdup_printf(_("%s will no longer find “%s”: the new path has a "
                                             "character that it cannot hold"),
                                           name, (const char *)text));
  }
}

void lw_follow_paths(const LwRelocation *relocation, const LwSource *source, const char *path,
                     LwCommand *command, GPtrArray *breaks) {
  g_autofree char *place = choose_place(relocation, source, path);
  g_autofree char *new_place = lw_relocation_carry(relocation, place);
  g_autofree char *name = g_filename_display_basename(path);
  g_auto(Reader) before = make_reader(relocation, source, place);
  g_auto(Reader) after = make_reader(relocation, source, new_place);
  after.find = lw_relocation_find_after;

  /* A root that moves is not yet there to be found. */
  if (before.root && lw_relocation_moves(relocation, before.root)) {
    g_free(after.root);
    after.root = lw_relocation_carry(relocation, before.root);
  }
  if (is_uprooted(&before, &after)) {
    g_clear_pointer(&after.root, g_free);
    char *loss = before.table->describe_uprooting(before.root, name);
    if (loss)
      lw_add_break(breaks, loss);
  }
  follow(&before, &after, name, command, breaks);
}

LwCommand *lw_rebase_paths(const LwSource *source, const char *from, const char *to) {
  if (!lw_references_of(source->format) || source->fault)
    return NULL;

  g_autoptr(LwRelocation) nothing = lw_relocation_new();
  g_autofree char *identity = lw_path_identify(from);
  g_autofree char *place = choose_place(nothing, source, identity);
  g_autofree char *new_place = lw_path_identify(to);
  g_auto(Reader) before = make_reader(nothing, source, place);
  g_auto(Reader) after = make_reader(nothing, source, new_place);
  after.find = lw_relocation_find_after;

  g_autoptr(LwCommand) command = lw_command_new(_("Keep the Paths Working"));
  g_autoptr(GPtrArray) breaks = g_ptr_array_new_with_free_func(g_free);
  follow(&before, &after, "", command, breaks);
  return command->edits->len > 0 ? g_steal_pointer(&command) : NULL;
}
