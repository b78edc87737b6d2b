/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the canvas offers for one cell, and says about it: its context menu and its tooltip. */
#include <glib/gi18n.h>

#include "editor/canvas/canvas-private.h"
#include "editor/widgets/parts.h"
#include "editor/workspace/design-edits.h"

/* In the logical pixels of the canvas. */
static GdkRectangle find_cell_bounds(LwCanvas *self, LwPoint cell) {
  LwPoint origin = lw_canvas_origin(self);
  int scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
  int side = (int)MAX(self->tile / scale, 1);
  return (GdkRectangle){(int)(origin.x + cell.x * self->tile) / scale,
                        (int)(origin.y + cell.y * self->tile) / scale, side, side};
}

static void append(GMenu *menu, const char *label, const char *action, const char *keys) {
  g_autoptr(GMenuItem) item = g_menu_item_new(label, action);
  if (keys)
    g_menu_item_set_attribute(item, "accel", "s", keys);
  g_menu_append_item(menu, item);
}

static GMenu *add_section(GMenu *menu) {
  g_autoptr(GMenu) section = g_menu_new();
  g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
  return section;
}

static GMenu *build_menu(LwWorkspace *workspace) {
  const LwDesign *design = lw_workspace_design(workspace);
  GMenu *menu = g_menu_new();

  GMenu *cell = add_section(menu);
  gboolean has_note = lw_design_get_note(design, workspace->cursor) != NULL;
  append(cell, has_note ? _("Edit the _Note…") : _("Add a _Note…"), "win.edit-note", "n");
  if (has_note)
    append(cell, _("_Delete the Note"), "win.delete-note", NULL);
  append(cell,
         lw_design_marks_cell(design, workspace->cursor) ? _("Un_mark as Part of the Solution")
                                                         : _("_Mark as Part of the Solution"),
         "win.mark-cell", "k");

  GMenu *area = add_section(menu);
  append(area, _("_Protect the Selected Area from Mending"), "win.keep-area", NULL);
  if (design->kept->len > 0)
    append(area, _("Stop P_rotecting the Selected Area"), "win.release-area", NULL);
  append(area, _("Add a _Stamp…"), "win.add-stamp", NULL);

  append(add_section(menu), _("_Go to a Cell or a Note…"), "win.go-to-cell", "<Control>i");
  return menu;
}

void lw_canvas_show_menu(LwCanvas *self) {
  if (!self->menu) {
    self->menu =
        g_object_new(GTK_TYPE_POPOVER_MENU, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
    gtk_widget_set_parent(self->menu, GTK_WIDGET(self));
  }

  g_autoptr(GMenu) menu = build_menu(self->workspace);
  GdkRectangle bounds = find_cell_bounds(self, self->workspace->cursor);
  gtk_popover_menu_set_menu_model(GTK_POPOVER_MENU(self->menu), G_MENU_MODEL(menu));
  gtk_popover_set_pointing_to(GTK_POPOVER(self->menu), &bounds);
  gtk_popover_popup(GTK_POPOVER(self->menu));
}

gboolean lw_canvas_shows_menu(LwCanvas *self) {
  return self->menu && gtk_widget_get_visible(self->menu);
}

char *lw_canvas_describe_design(LwCanvas *self, LwPoint cell) {
  const LwDesign *design = lw_workspace_design(self->workspace);
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  if (lw_design_get_note(design, cell))
    g_strv_builder_add(builder, lw_design_get_note(design, cell));
  if (lw_design_marks_cell(design, cell))
    g_strv_builder_add(builder, _("Part of the solution"));

  g_auto(GStrv) lines = g_strv_builder_end(builder);
  return *lines ? g_strjoinv("\n", lines) : NULL;
}

gboolean lw_canvas_fill_tooltip(LwCanvas *self, LwPoint cell, GtkTooltip *tooltip) {
  gboolean is_busy = self->stroke.active || self->panning || lw_canvas_shows_menu(self);
  g_autofree char *text = lw_canvas_describe_design(self, cell);
  if (!text || is_busy || self->workspace->view.as_player)
    return FALSE;

  GdkRectangle bounds = find_cell_bounds(self, cell);
  gtk_tooltip_set_text(tooltip, text);
  gtk_tooltip_set_tip_area(tooltip, &bounds);
  return TRUE;
}
