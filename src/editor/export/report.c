/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/export/report.h"

#include <glib/gi18n.h>
#include <string.h>

#include "editor/export/gif-view.h"
#include "editor/widgets/parts.h"

#define NAMES_A_FOLDER 12
#define PREVIEW_HEIGHT 220
#define MOST_PREVIEW_PIXELS (4096 * 2048)

typedef struct {
  const char *icon;
  char *text;
  char *detail;
  char *figure;
} Entry;

static void free_entry(gpointer data) {
  Entry *entry = data;
  g_free(entry->text);
  g_free(entry->detail);
  g_free(entry->figure);
  g_free(entry);
}

static void build_row(gpointer unused, GtkBox *row, gpointer item) {
  const Entry *entry = item;
  if (entry->icon) {
    GtkWidget *image = gtk_image_new_from_icon_name(entry->icon);
    for (LwSeverity severity = 0; severity < LW_SEVERITY_NOTE; severity++)
      lw_widget_set_style(image, lw_severity_name(severity),
                          g_str_equal(entry->icon, lw_severity_icon(severity)));
    gtk_box_append(row, image);
  }

  lw_item_row_add_titles(row, entry->text, entry->detail);
  if (entry->figure) {
    GtkWidget *label = gtk_label_new(entry->figure);
    gtk_widget_add_css_class(label, "dim-label");
    gtk_box_append(row, label);
  }
}

LwItemList *lw_report_add_list(GtkBox *page, const char *title) {
  static const LwListKind kind = {LW_ROWS_TEXT, "card titled", .build = build_row,
                                  .is_embedded = TRUE};
  LwItemList *list = lw_item_list_new(&kind, NULL, title);
  g_ptr_array_set_free_func(lw_item_list_get_items(list), free_entry);

  GtkWidget *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
  adw_preferences_group_add(ADW_PREFERENCES_GROUP(group), GTK_WIDGET(list));
  gtk_box_append(page, group);
  return list;
}

void lw_report_add_row(LwItemList *list, const char *icon, const char *text, const char *detail,
                       const char *figure) {
  Entry entry = {icon, g_strdup(text), g_strdup(detail), g_strdup(figure)};
  lw_item_list_append(list, g_memdup2(&entry, sizeof entry));
}

/* Returns how many of @names, from @first on, are in the same folder at the top. */
static guint add_folder(LwItemList *list, const GPtrArray *names, guint first) {
  const char *name = names->pdata[first];
  gsize length = strcspn(name, "/");
  g_autoptr(GString) inside = g_string_new(NULL);
  guint count = 0;
  for (; first + count < names->len && strncmp(names->pdata[first + count], name, length + 1) == 0;
       count++)
    if (count < NAMES_A_FOLDER)
      g_string_append_printf(inside, "%s%s", count ? ", " : "",
                             (const char *)names->pdata[first + count] + length + 1);
  g_autofree char *folder = g_strndup(name, length);
  g_autofree char *figure = g_strdup_printf(ngettext("%u file", "%u files", count), count);
  lw_report_add_row(list, "folder-symbolic", folder, inside->str, figure);
  return count;
}

void lw_report_add_contents(GtkBox *page, const GPtrArray *names) {
  LwItemList *list = lw_report_add_list(page, _("Contents"));
  for (guint i = 0; i < names->len; i++)
    if (!strchr(names->pdata[i], '/'))
      lw_report_add_row(list, "text-x-generic-symbolic", names->pdata[i], NULL, NULL);
  for (guint i = 0; i < names->len;)
    i += strchr(names->pdata[i], '/') ? add_folder(list, names, i) : 1;
}

static char *describe_place(LwProblemPlace place, const LwProblem *problem) {
  g_autofree char *name = place.path ? g_filename_display_basename(place.path) : NULL;
  if (name && place.level)
    return g_strdup_printf(_("%s, line %d"), name, problem->line);
  return g_steal_pointer(&name);
}

static void add_problems(GtkBox *page, const LwReview *review, LwSeverity severity) {
  guint count = lw_review_count(review, severity);
  if (count == 0)
    return;
  g_autofree char *title =
      severity == LW_SEVERITY_ERROR
          ? g_strdup_printf(ngettext("%u Error", "%u Errors", count), count)
          : g_strdup_printf(ngettext("%u Warning", "%u Warnings", count), count);
  LwItemList *list = lw_report_add_list(page, title);
  for (guint i = 0; i < review->problems->len; i++) {
    const LwProblem *problem = review->problems->pdata[i];
    if (problem->severity != severity)
      continue;
    g_autofree char *place =
        describe_place(g_array_index(review->places, LwProblemPlace, i), problem);
    lw_report_add_row(list, lw_severity_icon(severity), problem->message, place, NULL);
  }
}

static void add_counts(GtkBox *page, const char *title, const LwTally *tally) {
  if (tally->rows->len == 0)
    return;

  LwItemList *list = lw_report_add_list(page, title);
  gtk_widget_add_css_class(GTK_WIDGET(list), "short");
  for (guint i = 0; i < tally->rows->len; i++) {
    const LwTallyRow *row = tally->rows->pdata[i];
    g_autofree char *figure = g_strdup_printf("× %d", row->count);
    lw_report_add_row(list, NULL, row->what, NULL, figure);
  }
}

static void add_preview(GtkBox *page, const LwExportPlan *plan) {
  const LwConversion *conversion = plan->conversion;
  gint64 pixels = (gint64)conversion->width * conversion->height;
  if (pixels > MOST_PREVIEW_PIXELS)
    return;

  GBytes *bytes = lw_outputs_get(conversion->outputs, 0)->bytes;
  GtkPicture *picture = g_object_new(GTK_TYPE_PICTURE, "height-request", PREVIEW_HEIGHT,
                                     "alternative-text", _("Preview"), NULL);
  if (plan->target == &lw_gif_target) {
    gtk_box_append(page, lw_gif_view_new(bytes, picture));
  } else {
    g_autoptr(GdkTexture) texture = gdk_texture_new_from_bytes(bytes, NULL);
    gtk_picture_set_paintable(picture, GDK_PAINTABLE(texture));
    gtk_box_append(page, GTK_WIDGET(picture));
  }
}

/* The figures go above the preview, where they can be seen without scrolling. */
static void add_picture(GtkBox *page, const LwExportPlan *plan) {
  const LwConversion *conversion = plan->conversion;
  g_autofree char *size =
      g_format_size(g_bytes_get_size(lw_outputs_get(conversion->outputs, 0)->bytes));
  g_autoptr(GString) figures = g_string_new(NULL);
  g_string_printf(figures, _("%d × %d pixels · %s"), conversion->width, conversion->height, size);
  if (conversion->seconds > 0)
    g_string_append_printf(figures, _(" · %.0f s"), conversion->seconds);

  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
  GtkWidget *label = gtk_label_new(figures->str);
  gtk_widget_add_css_class(label, "dim-label");
  gtk_box_append(box, label);
  add_preview(box, plan);
  gtk_box_append(page, GTK_WIDGET(box));
}

static void add_conversion(GtkBox *page, const LwConversion *conversion) {
  add_counts(page, _("Not Carried Over"), conversion->losses);
  add_counts(page, _("Added, Since the Format Needs It"), conversion->added);
  LwItemList *list =
      lw_report_add_list(page, ngettext("File", "Files", conversion->outputs->files->len));
  for (guint i = 0; i < conversion->outputs->files->len; i++) {
    LwOutputFile file = *lw_outputs_get(conversion->outputs, i);
    g_autofree char *name = g_filename_display_basename(file.path);
    g_autofree char *size = g_format_size(g_bytes_get_size(file.bytes));
    lw_report_add_row(list, "text-x-generic-symbolic", name, NULL, size);
  }
}

static void add_bundle(GtkBox *page, const LwBundle *bundle) {
  LwItemList *list = bundle->left_out->len > 0 ? lw_report_add_list(page, _("Left Out")) : NULL;
  for (guint i = 0; i < bundle->left_out->len; i++)
    lw_report_add_row(list, NULL, bundle->left_out->pdata[i], NULL, NULL);
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  for (GTreeNode *file = g_tree_node_first(bundle->files); file; file = g_tree_node_next(file))
    g_ptr_array_add(names, g_tree_node_key(file));
  lw_report_add_contents(page, names);
}

GtkWidget *lw_export_report_new(const LwExportPlan *plan) {
  GtkBox *page = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 18));
  if (plan->error)
    lw_report_add_row(lw_report_add_list(page, _("Cannot Be Exported")),
                      lw_severity_icon(LW_SEVERITY_ERROR), plan->error->message, NULL, NULL);
  add_problems(page, lw_export_plan_get_review(plan), LW_SEVERITY_ERROR);
  if (plan->conversion && lw_target_is_picture(plan->target))
    add_picture(page, plan);
  else if (plan->conversion)
    add_conversion(page, plan->conversion);
  add_problems(page, lw_export_plan_get_review(plan), LW_SEVERITY_WARNING);
  if (plan->bundle)
    add_bundle(page, plan->bundle);
  return GTK_WIDGET(page);
}
