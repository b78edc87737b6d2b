/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/artwork/sheets/slicer-target.h"

#include <glib/gi18n.h>

#include "editor/artwork/bitmap-view.h"
#include "editor/artwork/sheets/sheet-view.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"
#include "engine/render/cairo-drawing.h"

#define TILE 32
#define NAME_CHARACTERS 11

struct _LwSlicerTarget {
  GtkFlowBoxChild parent_instance;
  const LwStrip *strip;
  LwBitmapView *view;
  GtkWidget *detail;
  GtkWidget *clear;
};

G_DEFINE_FINAL_TYPE(LwSlicerTarget, lw_slicer_target, GTK_TYPE_FLOW_BOX_CHILD)

static guint cleared_signal;

const LwStrip *lw_slicer_target_get_strip(LwSlicerTarget *self) {
  return self->strip;
}

/* Returns the take that has @picture, or NULL. */
static const LwTake *add_frame(LwSlicerTarget *self, const char *picture, LwArtwork *artwork,
                               const GArray *cuts) {
  for (guint i = 0; i < cuts->len; i++) {
    LwSheetCut from = g_array_index(cuts, LwSheetCut, i);
    const LwTake *take = lw_cut_find(from.cut, picture);
    if (take && take->cell < lw_slicing_count(&from.cut->slicing, from.sheet)) {
      g_autoptr(cairo_surface_t) cell = lw_take_cut_out(take, from, lw_artwork_get_set(artwork));
      lw_bitmap_view_add_frame(self->view, cell);
      return take;
    }
  }
  if (lw_artwork_set_picture(lw_artwork_get_set(artwork), picture))
    lw_bitmap_view_add_frame(self->view, lw_artwork_get(artwork, picture));
  return NULL;
}

static char *describe(const LwStrip *strip, const LwTake *first, const LwTake *last) {
  guint count = strip->pictures->len;
  if (!first)
    return count > 1 ? g_strdup_printf(ngettext("%u frame", "%u frames", count), count)
                     : g_strdup("");
  return first->cell == last->cell ? g_strdup_printf(_("Cell %d"), first->cell)
                                   : g_strdup_printf(_("Cells %d–%d"), first->cell, last->cell);
}

void lw_slicer_target_show(LwSlicerTarget *self, LwArtwork *artwork, const GArray *cuts) {
  const LwTake *first = NULL;
  const LwTake *last = NULL;
  lw_bitmap_view_reset(self->view, LW_BACKDROP_CHECKED);
  for (int i = 0; lw_strip_get_frame(self->strip, i); i++) {
    const LwTake *take = add_frame(self, lw_strip_get_frame(self->strip, i), artwork, cuts);
    first = first ? first : take;
    last = take ? take : last;
  }

  g_autofree char *detail = describe(self->strip, first, last);
  g_autofree char *name = g_strconcat(self->strip->name, *detail ? ", " : "", detail, NULL);
  gtk_label_set_text(GTK_LABEL(self->detail), detail);
  lw_set_spoken_name(self, name);
  lw_widget_set_style(self->detail, "accent", first != NULL);
  lw_widget_set_style(self->detail, "dim-label", first == NULL);
  gtk_widget_set_visible(self->clear, first != NULL);
}

static gboolean on_dropped(LwSlicerTarget *self) {
  g_signal_emit_by_name(gtk_widget_get_parent(GTK_WIDGET(self)), "child-activated", self);
  return TRUE;
}

static void on_clear_clicked(LwSlicerTarget *self) {
  g_signal_emit(self, cleared_signal, 0);
}

static void lw_slicer_target_class_init(LwSlicerTargetClass *class) {
  cleared_signal =
      g_signal_new("cleared", LW_TYPE_SLICER_TARGET, G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, 0, NULL,
                   NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_add_binding_signal(GTK_WIDGET_CLASS(class), GDK_KEY_Delete, 0, "cleared", NULL);
}

static void lw_slicer_target_init(LwSlicerTarget *self) {
  GtkDropTarget *target = gtk_drop_target_new(LW_TYPE_SHEET_VIEW, GDK_ACTION_COPY);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_dropped), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}

static GtkWidget *new_caption(const char *text) {
  GtkWidget *label = lw_label_new(text, "caption");
  g_object_set(label, "xalign", 0.5, "width-chars", NAME_CHARACTERS, "max-width-chars",
               NAME_CHARACTERS, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
  return label;
}

LwSlicerTarget *lw_slicer_target_new(const LwStrip *strip) {
  LwSlicerTarget *self = g_object_new(LW_TYPE_SLICER_TARGET, "tooltip-text", strip->name, NULL);
  self->strip = strip;
  self->view = lw_bitmap_view_new(TILE, 1);
  self->detail = new_caption("");
  gtk_widget_set_halign(GTK_WIDGET(self->view), GTK_ALIGN_CENTER);

  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
  gtk_box_append(box, GTK_WIDGET(self->view));
  gtk_box_append(box, new_caption(strip->name));
  gtk_box_append(box, self->detail);

  self->clear =
      lw_icon_button_new(GTK_TYPE_BUTTON, "edit-undo-symbolic", _("Leave as It Is (Delete)"));
  g_object_set(self->clear, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, "can-focus", FALSE,
               NULL);
  gtk_widget_add_css_class(self->clear, "small");
  g_signal_connect_swapped(self->clear, "clicked", G_CALLBACK(on_clear_clicked), self);

  GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", box, NULL);
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->clear);
  gtk_flow_box_child_set_child(GTK_FLOW_BOX_CHILD(self), overlay);
  return self;
}
