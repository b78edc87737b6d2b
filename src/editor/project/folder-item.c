/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/project/folder-item.h"

#include <glib/gi18n.h>
#include <math.h>

#include "engine/catalogue/artwork-folder.h"
#include "engine/catalogue/catalogue.h"
#include "engine/flaws/flaws.h"
#include "engine/play/editing.h"
#include "engine/render/artwork-check.h"
#include "formats/model/census.h"
#include "formats/text/array.h"

#define SAMPLE_COLUMNS 7
#define SAMPLE_ROWS 4
#define SAMPLE_TILE 64

static void set_search_text(LwFolderItem *item) {
  g_autoptr(GString) text = g_string_new(item->name);
  for (guint i = 0; i < lw_folder_item_count_levels(item); i++)
    g_string_append_printf(text, "\n%s", lw_folder_item_get_level(item, i)->title);

  g_free(item->search_text);
  item->search_text = g_utf8_casefold(text->str, -1);
}

LwFolderItem *lw_folder_item_new(const char *path, const char *name, const LwFormat *format) {
  LwFolderItem *item = g_rc_box_new0(LwFolderItem);
  item->path = g_strdup(path);
  item->name = *name ? g_filename_display_name(name) : g_filename_display_basename(path);
  item->format = format;
  set_search_text(item);
  return item;
}

LwFolderItem *lw_folder_item_ref(LwFolderItem *item) {
  return g_rc_box_acquire(item);
}

static void clear_item(gpointer data) {
  LwFolderItem *item = data;
  g_free(item->path);
  g_free(item->name);
  g_free(item->search_text);
  g_free(item->adventure);
  g_clear_pointer(&item->facts, lw_folder_facts_free);
}

void lw_folder_item_unref(gpointer item) {
  g_rc_box_release_full(item, clear_item);
}

void lw_folder_item_set_facts(LwFolderItem *item, LwFolderFacts *facts) {
  g_clear_pointer(&item->facts, lw_folder_facts_free);
  item->facts = facts;
  item->is_current = TRUE;
  item->revision++;
  set_search_text(item);
}

guint lw_folder_item_count_levels(const LwFolderItem *item) {
  return item->facts ? item->facts->levels->len : 0;
}

LwFolderLevel *lw_folder_item_get_level(const LwFolderItem *item, guint index) {
  return &g_array_index(item->facts->levels, LwFolderLevel, index);
}

/* @problems are sorted, or NULL. @count is of those that are as grave as *@gravest. */
static void add_problems(const GPtrArray *problems, const LwProblem **gravest, guint *count) {
  if (!problems || problems->len == 0)
    return;

  const LwProblem *first = problems->pdata[0];
  if (!*gravest || first->severity < (*gravest)->severity) {
    *gravest = first;
    *count = 0;
  }
  *count += lw_problems_count(problems, (*gravest)->severity);
}

guint lw_folder_item_count_problems(const LwFolderItem *item, const LwProblem **gravest) {
  guint count = 0;
  *gravest = NULL;
  add_problems(item->facts ? item->facts->problems : NULL, gravest, &count);
  for (guint i = 0; i < lw_folder_item_count_levels(item); i++)
    add_problems(lw_folder_item_get_level(item, i)->report.analysis->checked, gravest, &count);
  return count;
}

guint lw_folder_item_count_standing(const LwFolderItem *item, LwStanding standing) {
  guint count = 0;
  for (guint i = 0; i < lw_folder_item_count_levels(item); i++) {
    const LwFolderLevel *level = lw_folder_item_get_level(item, i);
    count += level->has_verdict && level->report.analysis->solution &&
             lw_analysis_get_standing(level->report.analysis) == standing;
  }
  return count;
}

double lw_folder_item_get_measure(const LwFolderItem *item, LwMeasure measure) {
  double greatest = NAN;
  for (guint i = 0; i < lw_folder_item_count_levels(item); i++) {
    const LwMeasures *measures = &lw_folder_item_get_level(item, i)->report.measures;
    if (measures->has[measure])
      greatest = fmax(greatest, measures->values[measure]);
  }
  return greatest;
}

LwLevelFile *lw_folder_open_file(LwLevelHome home, LwSnapshot *snapshot, GError **error) {
  LwSource *source = NULL;
  if (!lw_snapshot_find_unsaved(snapshot, home.level_path, &source, error))
    return NULL;
  if (!source)
    source = lw_catalogue_load(home.level_path, error);
  if (!source)
    return NULL;

  LwLevelFile *file = lw_level_file_new(source, home.level_path, snapshot);
  file->listed_by = g_strdup(home.adventure_path);
  return file;
}

static void clear_level(gpointer data) {
  LwFolderLevel *level = data;
  g_free(level->title);
  lw_level_report_clear(&level->report);
}

static LwFolderFacts *new_facts(void) {
  LwFolderFacts *facts = g_new0(LwFolderFacts, 1);
  facts->levels = lw_array_new(sizeof(LwFolderLevel), clear_level);
  facts->objects = g_ptr_array_new();
  return facts;
}

static void add_objects(LwFolderFacts *facts, const LwLevel *level) {
  g_autoptr(LwObjects) objects = lw_kind_objects(facts->kind, level);
  for (int grid = 0; grid < level->n_grids; grid++) {
    g_autoptr(LwCensus) census = lw_census_new_rough(&level->grids[grid]);
    g_autoptr(GArray) symbols = lw_census_list(census);

    for (guint i = 0; i < symbols->len; i++) {
      const LwObject *object = lw_objects_find(objects, grid, g_array_index(symbols, LwSymbol, i));
      const char *name = object ? g_intern_string(object->name) : NULL;
      if (name && !g_ptr_array_find(facts->objects, name, NULL))
        g_ptr_array_add(facts->objects, (gpointer)name);
    }
  }
}

static void add_level(LwFolderFacts *facts, LwFiledLevel filed) {
  const LwLevel *level = lw_filed_level(filed);
  g_autoptr(LwAnalysisRequest) request = lw_analysis_request_new(filed.source, level, filed.home);
  const char *title = level->pack ? level->id : "";
  if (level->title && *level->title)
    title = level->title;

  LwFolderLevel own = {.title = g_strdup(title),
                       .has_verdict = facts->kind->solver && !level->refusal,
                       .report.analysis = lw_analyse(request)};
  g_array_append_val(facts->levels, own);
  if (!level->refusal)
    add_objects(facts, level);
}

static void pick_picture(LwFolderFacts *facts, const LwLevelFile *file) {
  for (guint i = 0; !facts->kind->no_level_message && i < lw_level_file_count(file); i++) {
    LwFiledLevel filed = lw_level_file_get(file, i);
    const LwLevel *level = lw_filed_level(filed);
    if (level && !level->refusal) {
      facts->pictured = lw_level_ref(level);
      facts->pictured_path = g_strdup(filed.home.level_path);
      return;
    }
  }
}

LwFolderFacts *lw_folder_facts_read_file(LwLevelHome home, LwSnapshot *snapshot) {
  LwFolderFacts *facts = new_facts();
  g_autoptr(LwLevelFile) file = lw_folder_open_file(home, snapshot, &facts->error);
  if (!file)
    return facts;

  guint count = lw_level_file_count(file);
  facts->kind = file->kind;
  facts->text_hash = g_string_hash(file->source->text);
  pick_picture(facts, file);
  if (file->adventure) {
    facts->problems = lw_adventure_check(file->adventure);
    facts->summary =
        g_strdup_printf(ngettext("Adventure of %u level", "Adventure of %u levels", count), count);
    return facts;
  }

  for (guint i = 0; i < count; i++)
    add_level(facts, lw_level_file_get(file, i));

  const char *title = g_array_index(facts->levels, LwFolderLevel, 0).title;
  if (count == 1 && *title)
    facts->title = g_strdup(title);
  if (!facts->kind->solver || !facts->pictured)
    facts->summary = g_strdup(_(facts->kind->game->title));
  return facts;
}

static void paint_bitmap(cairo_t *context, cairo_surface_t *bitmap, guint place) {
  guint column = place % SAMPLE_COLUMNS;
  guint row = place / SAMPLE_COLUMNS;

  cairo_save(context);
  cairo_translate(context, column * SAMPLE_TILE, row * SAMPLE_TILE);
  cairo_scale(context, (double)SAMPLE_TILE / cairo_image_surface_get_width(bitmap),
              (double)SAMPLE_TILE / cairo_image_surface_get_height(bitmap));
  cairo_set_source_surface(context, bitmap, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(context), CAIRO_FILTER_NEAREST);
  cairo_paint(context);
  cairo_restore(context);
}

static cairo_surface_t *draw_sample(const LwArtworkSet *set) {
  cairo_surface_t *sample = cairo_image_surface_create(
      CAIRO_FORMAT_ARGB32, SAMPLE_COLUMNS * SAMPLE_TILE, SAMPLE_ROWS * SAMPLE_TILE);
  cairo_t *context = cairo_create(sample);

  for (guint i = 0; i < SAMPLE_COLUMNS * SAMPLE_ROWS && set->bitmaps[i]; i++) {
    cairo_surface_t *bitmap = lw_artwork_set_decode(set, set->bitmaps[i], NULL, NULL);
    if (bitmap) {
      paint_bitmap(context, bitmap, i);
      cairo_surface_destroy(bitmap);
    }
  }
  cairo_destroy(context);
  return sample;
}

LwFolderFacts *lw_folder_facts_read_set(const char *folder) {
  LwFolderFacts *facts = new_facts();
  g_autoptr(LwArtworkSet) set = lw_artwork_set_open_folder(folder, &facts->error);
  if (!set)
    return facts;

  guint count = g_strv_length(set->bitmaps);
  facts->kind = set->game->kinds[0];
  facts->summary =
      g_strdup_printf(ngettext("Artwork, %u bitmap", "Artwork, %u bitmaps", count), count);
  g_autoptr(GPtrArray) flaws = lw_artwork_set_find_flaws(set);
  facts->problems = lw_artwork_set_check(set);
  lw_flaws_add_problems(flaws, set, facts->problems);
  facts->sample = draw_sample(set);
  return facts;
}

void lw_folder_facts_free(LwFolderFacts *facts) {
  g_clear_error(&facts->error);
  g_free(facts->title);
  g_free(facts->summary);
  g_array_unref(facts->levels);
  g_clear_pointer(&facts->problems, g_ptr_array_unref);
  g_ptr_array_unref(facts->objects);

  g_clear_pointer(&facts->pictured, lw_level_unref);
  g_free(facts->pictured_path);
  g_clear_pointer(&facts->sample, cairo_surface_destroy);
  g_free(facts);
}
