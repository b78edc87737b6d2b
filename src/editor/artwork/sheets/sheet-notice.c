/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/artwork/sheets/sheet-notice.h"

#include <glib/gi18n.h>

#define OFFERED_KEY "lw-offered"
#define MOST_NAMED_PICTURES 6

static void show_clashes(LwBar *bar, const GPtrArray *pictures) {
  g_autoptr(GString) list = g_string_new(NULL);
  for (guint i = 0; i < MIN(pictures->len, MOST_NAMED_PICTURES); i++)
    g_string_append_printf(list, "%s%s", i ? ", " : "", (const char *)pictures->pdata[i]);
  g_string_append(list, pictures->len > MOST_NAMED_PICTURES ? "…" : "");

  g_autofree char *title = g_strdup_printf(
      ngettext("%u picture has been changed both in its bitmap and on the sheet",
               "%u pictures have been changed both in their bitmaps and on the sheet",
               pictures->len),
      pictures->len);
  lw_bar_show(bar, "warning", title, list->str, FALSE);
  lw_bar_add_button(bar, _("_Keep the Bitmaps"), "win.keep-bitmaps");
  lw_bar_add_button(bar, _("_Use the Sheet"), "win.use-sheet");
}

/* An offer that has been dismissed does not come back. */
static void show_offer(LwBar *bar, const char *name) {
  if (g_strcmp0(name, g_object_get_data(G_OBJECT(bar), OFFERED_KEY)) == 0)
    return;
  g_object_set_data_full(G_OBJECT(bar), OFFERED_KEY, g_strdup(name), g_free);

  g_autofree char *shown = g_filename_display_name(name);
  g_autofree char *title = g_strdup_printf(_("“%s” is in the set’s folder"), shown);
  lw_bar_show(bar, "info", title, _("The game needs a bitmap for each picture"), TRUE);
  lw_bar_add_button(bar, _("C_ut It…"), "win.cut-offered-sheet");
}

static void update(LwBar *bar, LwLiveSet *set) {
  const LwRecut *recut = lw_live_set_get_recut(set);
  gboolean has_trouble = recut->clashes->len > 0 || recut->fault;
  g_autofree char *uncut = has_trouble ? NULL : lw_sheets_find_uncut(lw_live_set_get(set));
  if (!uncut)
    g_object_set_data(G_OBJECT(bar), OFFERED_KEY, NULL);

  if (recut->clashes->len > 0) {
    show_clashes(bar, recut->clashes);
  } else if (recut->fault) {
    lw_bar_show(bar, "error", _("Could not cut the sheet again"), recut->fault->message, TRUE);
  } else if (uncut) {
    show_offer(bar, uncut);
  } else {
    lw_bar_hide(bar);
  }
}

GtkWidget *lw_sheet_notice_new(LwLiveSet *set) {
  LwBar *bar = g_object_new(LW_TYPE_BAR, NULL);
  g_signal_connect_object(set, "changed", G_CALLBACK(update), bar, G_CONNECT_SWAPPED);
  update(bar, set);
  return GTK_WIDGET(bar);
}
