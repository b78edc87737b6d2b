/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/find/match-row.h"

#include <glib/gi18n.h>

#include "editor/app/application.h"
#include "editor/widgets/item-list.h"
#include "editor/widgets/parts.h"
#include "engine/rewrite/piece-picture.h"
#include "engine/rewrite/text-search.h"

#define PICTURE_WIDTH 96
#define PICTURE_HEIGHT 54
#define MOST_MARKED_CELLS 4096

GtkWidget *lw_match_picture_new(LwPainters *painters, const LwLevelFile *file, int level,
                                LwRect cells) {
  if (level < 0 || !file->kind->editing)
    return NULL;
  LwFiledLevel filed = lw_level_file_get(file, level);
  const LwLevel *shown = lw_filed_level(filed);
  if (shown->n_grids == 0 || shown->refusal)
    return NULL;

  LwPainter *painter = lw_painters_get(painters, file->kind, shown, filed.home);
  GtkWidget *thumbnail = lw_thumbnail_new(PICTURE_WIDTH, PICTURE_HEIGHT);
  g_object_set(thumbnail, "margin-top", 4, "margin-bottom", 4, "valign", GTK_ALIGN_CENTER, NULL);
  if (cells.width == 0) {
    lw_thumbnail_show(thumbnail, painter, file->kind, shown);
    return thumbnail;
  }

  LwPoint size = {2 * PICTURE_WIDTH, 2 * PICTURE_HEIGHT};
  g_autoptr(GdkTexture) texture =
      lw_texture_new_take(lw_render_excerpt(painter, file->kind, shown, cells, size), TRUE);
  gtk_picture_set_paintable(GTK_PICTURE(gtk_widget_get_first_child(thumbnail)),
                            GDK_PAINTABLE(texture));
  return thumbnail;
}

char *lw_name_found_level(const LwFoundFile *found, int level) {
  const LwSource *source = found->file->source;
  if (level < 0 || source->levels->len == 1)
    return g_strdup(found->name);
  return g_strdup_printf("%s · %s", found->name, lw_source_level(source, level)->id);
}

static char *describe(const LwHit *hit) {
  const LwOccurrence *match = hit->match;
  if (match->cells.width > 0 && !match->is_in_note)
    return g_strdup_printf(match->is_mirrored ? _("Cell %d,%d, mirrored") : _("Cell %d,%d"),
                           match->cells.x, match->cells.y);

  g_autofree char *quotation = lw_occurrence_quote(match, hit->found->file->source);
  if (match->is_in_note)
    return g_strdup_printf(_("Note at %d,%d: %s"), match->cells.x, match->cells.y, quotation);
  return g_strdup_printf(_("Line %d: %s"), match->span.line, quotation);
}

void lw_match_row_fill(GtkBox *row, LwPainters *painters, const LwHit *hit) {
  const LwLevelFile *file = hit->found->file;
  GtkWidget *picture = lw_match_picture_new(painters, file, hit->match->level, hit->match->cells);
  gtk_box_set_spacing(row, 9);
  if (picture)
    gtk_box_append(row, picture);

  g_autofree char *name = lw_name_found_level(hit->found, hit->match->level);
  g_autofree char *detail = describe(hit);
  g_autofree char *spoken = g_strdup_printf("%s, %s", name, detail);
  lw_item_row_add_titles(row, name, detail);
  lw_item_row_set_spoken_name(row, spoken);
}

/* The cells are shown as those of a problem are. */
static void show_cells(LwTab *tab, LwRect cells) {
  g_autoptr(GPtrArray) problems = lw_problems_new();
  LwProblem *place = lw_problems_add(problems, LW_SEVERITY_NOTE, "", (LwSpan){0}, "%s", "");
  for (int i = 0; i < MIN(cells.width * cells.height, MOST_MARKED_CELLS); i++) {
    LwPoint cell = {cells.x + i % cells.width, cells.y + i / cells.width};
    g_array_append_val(place->cells, cell);
  }
  lw_tab_show_source(tab, FALSE);
  lw_tab_show_problem(tab, place);
}

void lw_go_to_hit(const LwHit *hit, LwDocument *untitled, AdwTabView *tabs) {
  LwApplication *application = LW_APPLICATION_DEFAULT;
  const LwLevelFile *file = hit->found->file;
  g_autofree char *adventure = g_strdup(file->listed_by);
  LwOccurrence match = *hit->match;
  LwDocument *document = file->path ? lw_application_open(application, file->path) : untitled;
  if (!document || !lw_project_has(lw_application_get_project(application), document))
    return;

  if (adventure && !lw_document_get_adventure(document))
    lw_document_set_adventure(document, adventure);
  lw_application_show_document(application, document);
  LwTab *tab = lw_tabs_get_front(tabs);
  LwWorkspace *workspace = lw_tab_get_workspace(tab);
  lw_tab_stop(tab);

  if (workspace && (guint)match.level < lw_document_get_source(document)->levels->len)
    lw_workspace_show_level(workspace, match.level);
  if (workspace && match.cells.width > 0)
    show_cells(tab, match.cells);
  else
    lw_tab_go_to_line(tab, MAX(match.span.line, 1), MAX(match.span.column, 1));
}
