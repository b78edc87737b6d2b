/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A side pane is an AdwOverlaySplitView where libadwaita has that, and otherwise an AdwFlap. */
#include "editor/widgets/compat.h"

#if ADW_CHECK_VERSION(1, 4, 0)
#define YIELDS_KEY "lw-yields"

/* The build pins the oldest API, and whatever is newer counts as deprecated. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

/* A split view does not fold by itself, and a breakpoint needs a fixed width, while ours follows
 * from what is in the view. So the view lies in a bin whose layout folds it. */
static AdwOverlaySplitView *view_of(GtkWidget *side_pane) {
  return ADW_OVERLAY_SPLIT_VIEW(adw_bin_get_child(ADW_BIN(side_pane)));
}

static GtkRequestedSize measure_part(GtkWidget *part, GtkOrientation orientation) {
  GtkRequestedSize size = {0};
  if (part)
    gtk_widget_measure(part, orientation, -1, &size.minimum_size, &size.natural_size, NULL, NULL);
  return size;
}

static void measure(GtkWidget *side_pane, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline) {
  AdwOverlaySplitView *view = view_of(side_pane);
  GtkRequestedSize content = measure_part(adw_overlay_split_view_get_content(view), orientation);
  GtkRequestedSize pane = measure_part(adw_overlay_split_view_get_sidebar(view), orientation);

  *minimum = MAX(content.minimum_size, pane.minimum_size);
  *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                 ? content.natural_size + pane.natural_size
                 : MAX(content.natural_size, pane.natural_size);
}

static void allocate(GtkWidget *side_pane, int width, int height, int baseline) {
  AdwOverlaySplitView *view = view_of(side_pane);
  GtkWidget *sidebar = adw_overlay_split_view_get_sidebar(view);
  GtkRequestedSize pane = measure_part(sidebar, GTK_ORIENTATION_HORIZONTAL);
  GtkRequestedSize content =
      measure_part(adw_overlay_split_view_get_content(view), GTK_ORIENTATION_HORIZONTAL);

  gboolean yields = g_object_get_data(G_OBJECT(side_pane), YIELDS_KEY) != NULL;
  int content_width = yields ? content.natural_size : content.minimum_size;
  int pane_width = MAX(MIN(pane.natural_size, width - content_width), pane.minimum_size);
  adw_overlay_split_view_set_min_sidebar_width(view, pane_width);
  adw_overlay_split_view_set_max_sidebar_width(view, pane_width);
  adw_overlay_split_view_set_collapsed(view, !sidebar || width < content_width + pane_width);

  int least = measure_part(GTK_WIDGET(view), GTK_ORIENTATION_HORIZONTAL).minimum_size;
  gtk_widget_allocate(GTK_WIDGET(view), MAX(width, least), height, baseline, NULL);
}

static GtkWidget *new_holder(GtkWidget *content, GtkPackType side) {
  GtkWidget *view =
      g_object_new(ADW_TYPE_OVERLAY_SPLIT_VIEW, "content", content, "sidebar-position", side,
                   "sidebar-width-unit", ADW_LENGTH_UNIT_PX, "min-sidebar-width", 0.0,
                   "enable-show-gesture", FALSE, "enable-hide-gesture", FALSE, NULL);
  return g_object_new(ADW_TYPE_BIN, "child", view, "layout-manager",
                      gtk_custom_layout_new(NULL, measure, allocate), NULL);
}

static void hold_pane(GtkWidget *side_pane, GtkWidget *pane) {
  adw_overlay_split_view_set_sidebar(view_of(side_pane), pane);
  if (!pane)
    adw_overlay_split_view_set_collapsed(view_of(side_pane), TRUE);
}

gboolean lw_side_pane_is_shown(GtkWidget *side_pane) {
  return adw_overlay_split_view_get_show_sidebar(view_of(side_pane));
}

void lw_side_pane_set_shown(GtkWidget *side_pane, gboolean shown) {
  adw_overlay_split_view_set_show_sidebar(view_of(side_pane), shown);
}

void lw_side_pane_yield(GtkWidget *side_pane) {
  g_object_set_data(G_OBJECT(side_pane), YIELDS_KEY, side_pane);
}

G_GNUC_END_IGNORE_DEPRECATIONS
#else

static GtkWidget *new_holder(GtkWidget *content, GtkPackType side) {
  return g_object_new(ADW_TYPE_FLAP, "content", content, "flap-position", side, "swipe-to-open",
                      FALSE, "swipe-to-close", FALSE, NULL);
}

static void hold_pane(GtkWidget *side_pane, GtkWidget *pane) {
  if (pane)
    gtk_widget_add_css_class(pane, "background");
  g_object_set(side_pane, "flap", pane, "separator",
               pane ? gtk_separator_new(GTK_ORIENTATION_VERTICAL) : NULL, "modal", pane != NULL,
               NULL);
}

gboolean lw_side_pane_is_shown(GtkWidget *side_pane) {
  return adw_flap_get_reveal_flap(ADW_FLAP(side_pane));
}

void lw_side_pane_set_shown(GtkWidget *side_pane, gboolean shown) {
  adw_flap_set_reveal_flap(ADW_FLAP(side_pane), shown);
}

void lw_side_pane_yield(GtkWidget *side_pane) {
  adw_flap_set_fold_threshold_policy(ADW_FLAP(side_pane), ADW_FOLD_THRESHOLD_POLICY_NATURAL);
}

#endif

GtkWidget *lw_side_pane_new(GtkWidget *content, GtkWidget *pane, GtkPackType side) {
  gtk_widget_set_hexpand(content, TRUE);
  GtkWidget *side_pane = new_holder(content, side);
  lw_side_pane_set_pane(side_pane, pane);
  return side_pane;
}

void lw_side_pane_set_pane(GtkWidget *side_pane, GtkWidget *pane) {
  if (pane)
    gtk_widget_set_hexpand(pane, FALSE);
  hold_pane(side_pane, pane);
}
