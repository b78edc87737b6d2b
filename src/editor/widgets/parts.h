/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Small pieces that many panes are built from. */
#pragma once

#include <adwaita.h>

#include "engine/analysis/analysis.h"
#include "engine/render/level-picture.h"

#define LW_RESOURCES "/org/levelwright/Levelwright"

/* A label that starts at the left and shortens itself. @styles are CSS classes with spaces between
 * them, or NULL. */
GtkWidget *lw_label_new(const char *text, const char *styles);
/* What an empty list says. */
GtkWidget *lw_placeholder_new(const char *text);
/* A flat button of @type, which leaves the focus where it is and is named by @name. */
GtkWidget *lw_icon_button_new(GType type, const char *icon, const char *name);
/* As gtk_widget_set_tooltip_text(), but far quicker for a widget that is not on the screen yet. */
void lw_widget_set_tooltip(GtkWidget *widget, const char *text);
/* Sets the tooltip and the accessible name. */
void lw_widget_set_name(GtkWidget *widget, const char *name);
void lw_widget_set_style(GtkWidget *widget, const char *style, gboolean on);
/* Calls `work(widget)` once @widget has next been drawn, so that the work does not hold that up. */
void lw_widget_after_drawn(gpointer widget, GCallback work);
/* Calls @handler for @keys, such as "Return|KP_Enter", before anything in @widget sees them. */
void lw_widget_capture_keys(GtkWidget *widget, const char *keys, GtkShortcutFunc handler,
                            gpointer data);
void lw_list_box_clear(GtkListBox *list);
/* Selects @row, which may be NULL, and scrolls to it without taking the focus. */
void lw_list_box_show_selected(GtkListBox *list, GtkListBoxRow *row);
/* A row for a boxed list, which leaves the focus and clicks to @child. */
GtkWidget *lw_plain_row_new(GtkWidget *child);
/* Such a row with @title at the start and @control, which it names, at the end. */
GtkWidget *lw_setting_row_new(const char *title, const char *help, GtkWidget *control);
/* Puts the same in a box. */
void lw_setting_row_fill(GtkBox *row, const char *title, const char *help, GtkWidget *control);
/* Appends a heading and @widget under it. The heading is shown only while @widget is. */
void lw_pane_add_titled(GtkBox *pane, const char *title, GtkWidget *widget);
/* The same for a new boxed list. */
GtkListBox *lw_pane_add_group(GtkBox *pane, const char *title);
void lw_menu_append(GMenu *menu, const char *label, const char *action, GVariant *target);
/* The same for the name of a file, in which an underscore is only an underscore. */
void lw_menu_append_name(GMenu *menu, const char *name, const char *action, GVariant *target);

/* A number that tells one widget of a row of like ones from the others. */
void lw_widget_set_index(gpointer widget, int index);
int lw_widget_get_index(gpointer widget);
/* Appends a toggle button with @index to @box, and calls `clicked(owner, button)` for it. The
 * button leaves the focus where it is. */
GtkWidget *lw_toggles_add(GtkWidget *box, int index, GCallback clicked, gpointer owner);
/* The same for a button of which only one is pressed at a time. */
GtkWidget *lw_toggles_add_choice(GtkWidget *box, int index, GCallback clicked, gpointer owner);
/* Presses the button of @box that has @index, and releases the others. */
void lw_toggles_show(GtkWidget *box, int index);

/* Takes @surface, and uses its pixels without copying them. */
GdkTexture *lw_texture_new_take(cairo_surface_t *surface, gboolean opaque);
/* A picture of @size logical pixels a side, and the drawing of a sprite on the game's background.
 */
GtkWidget *lw_swatch_new(int size);
void lw_swatch_show(GtkWidget *swatch, LwPainter *painter, const LwFileKind *kind,
                    const LwSprite *sprite);
/* A picture of a fixed logical size, and the drawing of a level in it. */
GtkWidget *lw_thumbnail_new(int width, int height);
void lw_thumbnail_show(GtkWidget *thumbnail, LwPainter *painter, const LwFileKind *kind,
                       const LwLevel *level);
/* A frame round @bounds, from @gap outside it. */
void lw_snapshot_outline(GtkSnapshot *snapshot, graphene_rect_t bounds, float gap, float width,
                         GdkRGBA colour);
/* Icon names, and CSS classes that give them their colours. */
const char *lw_severity_icon(LwSeverity severity);
const char *lw_severity_style(LwSeverity severity);
/* Shows @icon in the colour of the CSS class @style. */
void lw_image_show_icon(GtkImage *image, const char *icon, const char *style);
/* Shows the icon of the verdict of @analysis, and returns its words, such as "Winnable in 41 s".
 * Without an analysis or a solution, they say that the search is on. */
char *lw_image_show_verdict(GtkImage *image, const LwAnalysis *analysis);
/* @place, which is in device pixels, in the logical pixels of @widget. */
graphene_rect_t lw_logical_bounds(GtkWidget *widget, LwRect place);
/* The largest tile size that a painter takes with which @level fits @width by @height pixels. */
double lw_tile_to_fit(const LwLevel *level, double width, double height);
