/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/input-folder.h"

#include "cli/progress.h"
#include "engine/project/folder.h"
#include "engine/publish/exchange/foreign-levels.h"
#include "formats/text/paths.h"

typedef struct {
  LwCall *call;
  LwFolderUse use;
  GStrvBuilder *files;
  GHashTable *taken; /* The real paths of the files so far, since folders may overlap. */
} Expansion;

static LwExit report_faults(const LwFolder *folder) {
  LwExit status = LW_EXIT_DONE;
  for (guint i = 0; i < folder->faults->len; i++) {
    const LwFolderFault *fault = folder->faults->pdata[i];
    lw_complain_about(fault->path, fault->error);
    if (!fault->is_harmless)
      status = LW_EXIT_BAD_CALL;
  }
  return status;
}

static void tell_of_imports(const LwFolder *folder) {
  g_autoptr(GPtrArray) paths = lw_folder_list_imports(folder);
  guint more = paths->len - 1;
  if (paths->len == 1)
    lw_complain(_("%s: Not searched, since it is another program’s file. Convert it first"),
                (const char *)paths->pdata[0]);
  else if (paths->len > 1)
    lw_complain(ngettext("%s and %u more file: Not searched, since they are other programs’ files. "
                         "Convert them first",
                         "%s and %u more files: Not searched, since they are other programs’ "
                         "files. Convert them first",
                         more),
                (const char *)paths->pdata[0], more);
}

static LwExit complain_of_no_levels(const LwFolder *folder) {
  const LwFolderEntry *first = folder->entries->len > 0 ? folder->entries->pdata[0] : NULL;
  if (first && !first->format)
    return lw_complain(_("%s: This folder holds bitmaps and no levels. To check the bitmaps, use "
                         "“levelwright-cli artwork check”"),
                       folder->path);
  return lw_complain(_("%s: There are no levels in this folder"), folder->path);
}

static LwExit expand(Expansion *expansion, const char *path) {
  if (expansion->call->levels)
    return lw_complain(_("%s: This is a folder, and --level picks a level of one file"), path);

  lw_progress_show(_("Looking for levels…"));
  g_autoptr(GError) error = NULL;
  g_autoptr(LwFolder) folder = lw_folder_list(path, &error);
  if (!folder)
    return lw_complain_about(path, error);

  guint count = 0;
  for (guint i = 0; i < folder->entries->len; i++) {
    const LwFolderEntry *entry = folder->entries->pdata[i];
    if (expansion->use == LW_FOLDER_LEVELS ? !lw_format_holds_levels(entry->format)
                                           : !entry->format)
      continue;

    count++;
    if (!g_hash_table_add(expansion->taken, lw_path_resolve(entry->path)))
      continue;
    g_strv_builder_add(expansion->files, entry->path);
    g_hash_table_insert(expansion->call->found, g_strdup(entry->path), g_strdup(entry->adventure));
  }

  if (expansion->call->searches)
    tell_of_imports(folder);
  LwExit status = report_faults(folder);
  return count > 0 ? status : complain_of_no_levels(folder);
}

/* Another game may keep one set of levels as a folder, which is then opened like a file. */
static gboolean is_plain_folder(const char *path) {
  return g_file_test(path, G_FILE_TEST_IS_DIR) && !lw_foreign_game_for_file(path);
}

LwExit lw_call_expand_folders(LwCall *call, LwFolderUse use) {
  g_autoptr(GStrvBuilder) files = g_strv_builder_new();
  g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Expansion expansion = {call, use, files, taken};
  call->found = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);

  for (char **path = call->files; *path; path++)
    g_hash_table_add(taken, lw_path_resolve(*path));

  LwExit worst = LW_EXIT_DONE;
  for (char **path = call->files; *path; path++) {
    if (is_plain_folder(*path)) {
      LwExit status = expand(&expansion, *path);
      worst = MAX(worst, status);
    } else {
      g_strv_builder_add(files, *path);
    }
  }

  g_strfreev(call->files);
  call->files = g_strv_builder_end(files);
  return worst;
}
