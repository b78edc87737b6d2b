/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/widgets/loss-list.h"

#include <glib/gi18n.h>

#include "editor/widgets/accessibility.h"
#include "editor/widgets/item-list.h"
#include "editor/widgets/parts.h"

#define TALLEST 194 /* pixels, which cuts a row in half to show that there are more */

static void free_loss(gpointer loss) {
  g_free(((LwTallyRow *)loss)->what);
  g_free(loss);
}

static void build_row(gpointer unused, GtkBox *row, gpointer item) {
  const LwTallyRow *loss = item;
  lw_item_row_add_titles(row, loss->what, NULL);

  g_autofree char *figure = g_strdup_printf("× %d", loss->count);
  GtkWidget *label = gtk_label_new(figure);
  gtk_widget_add_css_class(label, "dim-label");
  gtk_box_append(row, label);
}

GtkWidget *lw_loss_list_new(const LwTally *losses) {
  g_autoptr(GPtrArray) copies = g_ptr_array_new_with_free_func(free_loss);
  for (guint i = 0; i < losses->rows->len; i++) {
    const LwTallyRow *row = losses->rows->pdata[i];
    LwTallyRow copy = {g_strdup(row->what), row->count};
    g_ptr_array_add(copies, g_memdup2(&copy, sizeof copy));
  }

  static const LwListKind kind = {LW_ROWS_TEXT, "card titled short", .build = build_row,
                                  .tallest = TALLEST};
  LwItemList *list = lw_item_list_new(&kind, NULL, _("Not Carried Over"));
  lw_item_list_set_items(list, copies);
  lw_list_make_one_stop(list);

  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                                "visible", copies->len > 0, NULL);
  gtk_box_append(GTK_BOX(box), lw_label_new(_("Not Carried Over"), "heading"));
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(list));
  return box;
}
