/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/widgets/parts.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/widgets/accessibility.h"
#include "engine/analysis/standing.h"
#include "engine/generate/generator.h"
#include "engine/play/editing.h"

GtkWidget *lw_label_new(const char *text, const char *styles) {
  g_auto(GStrv) classes = g_strsplit(styles ? styles : "", " ", -1);
  return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                      PANGO_ELLIPSIZE_END, "css-classes", classes, NULL);
}

GtkWidget *lw_placeholder_new(const char *text) {
  return g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER,
                      "css-classes", (const char *[]){"dim-label", "placeholder", NULL}, NULL);
}

GtkWidget *lw_icon_button_new(GType type, const char *icon, const char *name) {
  GtkWidget *button = g_object_new(type, "icon-name", icon, "has-frame", FALSE, "focus-on-click",
                                   FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  lw_widget_set_name(button, name);
  return button;
}

/* For each tooltip of a visible widget, GTK asks the X server where the pointer is, and waits for
 * the answer. It does so even while the widget is being built, unless that is hidden meanwhile. */
void lw_widget_set_tooltip(GtkWidget *widget, const char *text) {
  if (g_strcmp0(gtk_widget_get_tooltip_text(widget), text) == 0)
    return;

  gboolean has_focus = gtk_widget_is_focus(widget) || gtk_widget_get_focus_child(widget);
  gboolean hides = gtk_widget_get_visible(widget) && !gtk_widget_get_realized(widget) && !has_focus;
  if (hides)
    gtk_widget_set_visible(widget, FALSE);
  gtk_widget_set_tooltip_text(widget, text);
  if (hides)
    gtk_widget_set_visible(widget, TRUE);
}

void lw_widget_set_name(GtkWidget *widget, const char *name) {
  lw_widget_set_tooltip(widget, name);
  lw_set_spoken_name(widget, name);
}

void lw_widget_set_style(GtkWidget *widget, const char *style, gboolean on) {
  if (on)
    gtk_widget_add_css_class(widget, style);
  else
    gtk_widget_remove_css_class(widget, style);
}

typedef struct {
  GtkWidget *widget;
  void (*work)(GtkWidget *widget);
} LaterWork;

static void do_later_work(gpointer data) {
  g_autofree LaterWork *later = data;
  if (gtk_widget_get_mapped(later->widget))
    later->work(later->widget);
  g_object_unref(later->widget);
}

/* A tick begins a frame, and the main loop comes to an idle call only when that frame is done. */
static gboolean on_frame_begun(GtkWidget *widget, GdkFrameClock *clock, gpointer work) {
  LaterWork *later = g_new(LaterWork, 1);
  *later = (LaterWork){g_object_ref(widget), work};
  g_idle_add_once(do_later_work, later);
  return G_SOURCE_REMOVE;
}

void lw_widget_after_drawn(gpointer widget, GCallback work) {
  gtk_widget_add_tick_callback(widget, on_frame_begun, work, NULL);
}

void lw_widget_capture_keys(GtkWidget *widget, const char *keys, GtkShortcutFunc handler,
                            gpointer data) {
  GtkEventController *shortcuts = gtk_shortcut_controller_new();
  gtk_event_controller_set_propagation_phase(shortcuts, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(shortcuts),
      gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys),
                       gtk_callback_action_new(handler, data, NULL)));
  gtk_widget_add_controller(widget, shortcuts);
}

void lw_list_box_clear(GtkListBox *list) {
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0));)
    gtk_list_box_remove(list, GTK_WIDGET(row));
}

/* A new row has its place only after the next layout. */
static gboolean scroll_to_selected(GtkWidget *list, GdkFrameClock *clock, gpointer unused) {
  GtkWidget *row = GTK_WIDGET(gtk_list_box_get_selected_row(GTK_LIST_BOX(list)));
  graphene_rect_t bounds;
  if (row && gtk_widget_get_mapped(row) && gtk_widget_get_height(row) == 0)
    return G_SOURCE_CONTINUE;
  if (row && gtk_widget_compute_bounds(row, list, &bounds))
    gtk_adjustment_clamp_page(gtk_list_box_get_adjustment(GTK_LIST_BOX(list)), bounds.origin.y,
                              bounds.origin.y + bounds.size.height);
  return G_SOURCE_REMOVE;
}

void lw_list_box_show_selected(GtkListBox *list, GtkListBoxRow *row) {
  gtk_list_box_select_row(list, row);
  gtk_widget_add_tick_callback(GTK_WIDGET(list), scroll_to_selected, NULL, NULL);
}

GtkWidget *lw_plain_row_new(GtkWidget *child) {
  return g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", child, "activatable", FALSE, "focusable",
                      FALSE, NULL);
}

void lw_setting_row_fill(GtkBox *row, const char *title, const char *help, GtkWidget *control) {
  GtkWidget *label = lw_label_new(title, NULL);
  gtk_widget_set_hexpand(label, TRUE);
  gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
  lw_set_spoken_name(control, title);

  g_object_set(row, "spacing", 6, NULL);
  lw_widget_set_tooltip(GTK_WIDGET(row), help);
  gtk_box_append(row, label);
  gtk_box_append(row, control);
}

GtkWidget *lw_setting_row_new(const char *title, const char *help, GtkWidget *control) {
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  lw_setting_row_fill(GTK_BOX(box), title, help, control);

  /* The row's padding lies outside the box. */
  GtkWidget *row = lw_plain_row_new(box);
  lw_widget_set_tooltip(row, help);
  return row;
}

void lw_pane_add_titled(GtkBox *pane, const char *title, GtkWidget *widget) {
  GtkWidget *heading = lw_label_new(title, "pane-heading");
  g_object_bind_property(widget, "visible", heading, "visible", G_BINDING_SYNC_CREATE);
  gtk_box_append(pane, heading);
  gtk_box_append(pane, widget);
}

GtkListBox *lw_pane_add_group(GtkBox *pane, const char *title) {
  GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_set_css_classes(list, (const char *[]){"boxed-list", "inspector", NULL});
  lw_set_spoken_name(list, title);
  lw_pane_add_titled(pane, title, list);
  return GTK_LIST_BOX(list);
}

void lw_menu_append(GMenu *menu, const char *label, const char *action, GVariant *target) {
  g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
  g_menu_item_set_action_and_target_value(item, action, target);
  g_menu_append_item(menu, item);
}

void lw_menu_append_name(GMenu *menu, const char *name, const char *action, GVariant *target) {
  g_autoptr(GString) label = g_string_new(name);
  g_string_replace(label, "_", "__", 0);
  lw_menu_append(menu, label->str, action, target);
}

void lw_widget_set_index(gpointer widget, int index) {
  g_object_set_data(widget, "lw-index", GINT_TO_POINTER(index));
}

int lw_widget_get_index(gpointer widget) {
  return GPOINTER_TO_INT(g_object_get_data(widget, "lw-index"));
}

GtkWidget *lw_toggles_add(GtkWidget *box, int index, GCallback clicked, gpointer owner) {
  GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "focus-on-click", FALSE, NULL);
  lw_widget_set_index(button, index);
  g_signal_connect_swapped(button, "clicked", clicked, owner);
  gtk_box_append(GTK_BOX(box), button);
  return button;
}

GtkWidget *lw_toggles_add_choice(GtkWidget *box, int index, GCallback clicked, gpointer owner) {
  GtkWidget *first = gtk_widget_get_first_child(box);
  GtkWidget *button = lw_toggles_add(box, index, clicked, owner);
  gtk_toggle_button_set_group(GTK_TOGGLE_BUTTON(button), GTK_TOGGLE_BUTTON(first));
  return button;
}

void lw_toggles_show(GtkWidget *box, int index) {
  for (GtkWidget *button = gtk_widget_get_first_child(box); button;
       button = gtk_widget_get_next_sibling(button))
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), lw_widget_get_index(button) == index);
}

GdkTexture *lw_texture_new_take(cairo_surface_t *surface, gboolean opaque) {
  int height = cairo_image_surface_get_height(surface);
  gsize stride = cairo_image_surface_get_stride(surface);
  g_autoptr(GBytes) pixels =
      g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), stride * height,
                                 (GDestroyNotify)cairo_surface_destroy, surface);
  /* GTK 4.8 converts this format the quickest, and for opaque pixels it is the same thing. */
  GdkMemoryFormat straight =
      G_BYTE_ORDER == G_LITTLE_ENDIAN ? GDK_MEMORY_B8G8R8A8 : GDK_MEMORY_A8R8G8B8;
  return gdk_memory_texture_new(cairo_image_surface_get_width(surface), height,
                                opaque ? straight : GDK_MEMORY_DEFAULT, pixels, stride);
}

GtkWidget *lw_swatch_new(int size) {
  GtkWidget *image =
      g_object_new(GTK_TYPE_IMAGE, "pixel-size", size, "overflow", GTK_OVERFLOW_HIDDEN, "valign",
                   GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_add_css_class(image, "swatch");
  return image;
}

void lw_swatch_show(GtkWidget *swatch, LwPainter *painter, const LwFileKind *kind,
                    const LwSprite *sprite) {
  /* Twice the size is sharp at scale 2, and halves evenly at scale 1. */
  int size = 2 * gtk_image_get_pixel_size(GTK_IMAGE(swatch));
  const char *background = kind->editing ? kind->editing->background : NULL;
  g_autoptr(GdkTexture) texture =
      lw_texture_new_take(lw_painter_swatch(painter, sprite, background, size), TRUE);
  gtk_image_set_from_paintable(GTK_IMAGE(swatch), GDK_PAINTABLE(texture));
}

static double fit_cells(int columns, int rows, double width, double height) {
  double tile = MIN(MAX(width, 1) / MAX(columns, 1), MAX(height, 1) / MAX(rows, 1));
  return tile >= 1 ? floor(tile) : tile;
}

double lw_tile_to_fit(const LwLevel *level, double width, double height) {
  return fit_cells(level->width, level->height, width, height);
}

/* NULL for a level that cannot be generated. */
static cairo_surface_t *render_to_fit(LwPainter *painter, const LwFileKind *kind,
                                      const LwLevel *level, int width, int height) {
  if (!lw_kind_is_generated(kind))
    return lw_render_level(painter, kind, level, &(LwView){.seed = 1},
                           lw_tile_to_fit(level, width, height));
  g_autoptr(LwMap) map = lw_kind_generate(kind, level, 1, NULL);
  return map ? lw_render_map(painter, kind, level, map,
                             fit_cells(map->width, map->height, width, height))
             : NULL;
}

GtkWidget *lw_thumbnail_new(int width, int height) {
  /* An overlay's child has no say in the size, which a picture by itself would insist on. */
  GtkWidget *frame = g_object_new(GTK_TYPE_OVERLAY, "width-request", width, "height-request",
                                  height, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  gtk_widget_add_css_class(frame, "thumbnail");
  gtk_overlay_add_overlay(GTK_OVERLAY(frame), gtk_picture_new());
  return frame;
}

void lw_thumbnail_show(GtkWidget *thumbnail, LwPainter *painter, const LwFileKind *kind,
                       const LwLevel *level) {
  int width = 0;
  int height = 0;
  gtk_widget_get_size_request(thumbnail, &width, &height);
  cairo_surface_t *picture = render_to_fit(painter, kind, level, 2 * width, 2 * height);
  g_autoptr(GdkTexture) texture = picture ? lw_texture_new_take(picture, TRUE) : NULL;
  gtk_picture_set_paintable(GTK_PICTURE(gtk_widget_get_first_child(thumbnail)),
                            GDK_PAINTABLE(texture));
}

void lw_snapshot_outline(GtkSnapshot *snapshot, graphene_rect_t bounds, float gap, float width,
                         GdkRGBA colour) {
  GskRoundedRect outline;
  graphene_rect_inset(&bounds, -gap - width, -gap - width);
  gsk_rounded_rect_init_from_rect(&outline, &bounds, 0);
  gtk_snapshot_append_border(snapshot, &outline, (float[]){width, width, width, width},
                             (GdkRGBA[]){colour, colour, colour, colour});
}

const char *lw_severity_icon(LwSeverity severity) {
  static const char *const icons[] = {"dialog-error-symbolic", "dialog-warning-symbolic",
                                      "dialog-information-symbolic"};
  return icons[severity];
}

graphene_rect_t lw_logical_bounds(GtkWidget *widget, LwRect place) {
  double scale = gtk_widget_get_scale_factor(widget);
  return GRAPHENE_RECT_INIT(place.x / scale, place.y / scale, place.width / scale,
                            place.height / scale);
}

const char *lw_severity_style(LwSeverity severity) {
  static const char *const styles[] = {"error", "warning", "accent"};
  return styles[severity];
}

void lw_image_show_icon(GtkImage *image, const char *icon, const char *style) {
  gtk_image_set_from_icon_name(image, icon);
  gtk_widget_set_css_classes(GTK_WIDGET(image), (const char *[]){style, NULL});
}

char *lw_image_show_verdict(GtkImage *image, const LwAnalysis *analysis) {
  static const struct {
    const char *icon;
    const char *style;
  } looks[] = {
      [LW_STANDING_UNKNOWN] = {"dialog-question-symbolic", "warning"},
      [LW_STANDING_WINNABLE] = {"emblem-ok-symbolic", "success"},
      [LW_STANDING_NEEDS_ENEMIES] = {"dialog-warning-symbolic", "warning"},
      [LW_STANDING_NO_PLAIN_WIN] = {"dialog-question-symbolic", "warning"},
      [LW_STANDING_UNWINNABLE] = {"dialog-error-symbolic", "error"},
      [LW_STANDING_NO_GOAL] = {"dialog-information-symbolic", "dim-label"},
  };
  if (!analysis || !analysis->solution) {
    lw_image_show_icon(image, "system-search-symbolic", "dim-label");
    return g_strdup(_("Searching…"));
  }

  LwStanding standing = lw_analysis_get_standing(analysis);
  lw_image_show_icon(image, looks[standing].icon,
                     lw_analysis_needs_luck(analysis) ? "warning" : looks[standing].style);
  return lw_analysis_describe_standing(analysis);
}
