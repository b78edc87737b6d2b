/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/project/level-file.h"

#include "engine/catalogue/catalogue.h"
#include "engine/project/design-file.h"

LwLevelFile *lw_level_file_new(LwSource *source, const char *path, LwSnapshot *snapshot) {
  const LwFileKind *kind = lw_kind_for_format(source->format);
  for (guint i = 0; kind->link && i < source->levels->len; i++) {
    g_autoptr(LwLevel) alone = source->levels->pdata[i];
    source->levels->pdata[i] = kind->link(alone, path, snapshot);
  }
  lw_source_read_designs(source, path, snapshot);

  LwLevelFile *file = g_new(LwLevelFile, 1);
  *file =
      (LwLevelFile){g_strdup(path), source, kind,
                    source->format->lists ? lw_adventure_new(source, path, snapshot) : NULL, NULL};
  return file;
}

LwLevelFile *lw_level_file_open(const char *path, GError **error) {
  LwSource *source = lw_catalogue_load(path, error);
  g_autoptr(LwSnapshot) disk = lw_snapshot_new();
  return source ? lw_level_file_new(source, path, disk) : NULL;
}

void lw_level_file_free(LwLevelFile *file) {
  g_clear_pointer(&file->adventure, lw_adventure_free);
  lw_source_free(file->source);
  g_free(file->path);
  g_free(file->listed_by);
  g_free(file);
}

guint lw_level_file_count(const LwLevelFile *file) {
  return file->adventure ? file->adventure->entries->len : file->source->levels->len;
}

LwFiledLevel lw_level_file_get(const LwLevelFile *file, guint index) {
  if (!file->adventure)
    return (LwFiledLevel){lw_source_level(file->source, index)->id,
                          {file->path, file->listed_by},
                          file->source,
                          index,
                          NULL};
  const LwEntry *entry = lw_adventure_entry(file->adventure, index);
  return (LwFiledLevel){entry->id, {entry->path, file->path}, entry->source, 0, entry->error};
}

int lw_level_file_find(const LwLevelFile *file, const char *name, GError **error) {
  return file->adventure ? lw_adventure_find(file->adventure, name, error)
                         : lw_source_find_level(file->source, name, error);
}
