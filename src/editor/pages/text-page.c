/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/pages/text-page.h"

#include <glib/gi18n.h>

#include "editor/app/application.h"
#include "editor/widgets/accessibility.h"

struct _LwTextPage {
  AdwBin parent_instance;
  LwTab *tab;
};

static char *describe(LwPage *page) {
  return g_strdup(_("Text"));
}

static void keep_source(LwPage *page, gboolean shown) {
  if (!shown)
    lw_tab_show_source(LW_TEXT_PAGE(page)->tab, TRUE);
}

static void refuse_to_play(LwPage *page, const LwSetup *setup) {
  lw_application_toast(LW_APPLICATION_DEFAULT,
                       _(lw_tab_get_kind(LW_TEXT_PAGE(page)->tab)->no_level_message));
}

static void lw_text_page_iface_init(LwPageInterface *page) {
  page->is_only_source = TRUE;
  page->describe = describe;
  page->source_shown = keep_source;
  page->play = refuse_to_play;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(LwTextPage, lw_text_page, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(LW_TYPE_PAGE, lw_text_page_iface_init))

static void lw_text_page_class_init(LwTextPageClass *class) {
  GTK_WIDGET_CLASS(class)->focus = lw_focus_within;
}

static void lw_text_page_init(LwTextPage *self) {
}

LwTextPage *lw_text_page_new(LwTab *tab) {
  LwTextPage *self = g_object_new(LW_TYPE_TEXT_PAGE, NULL);
  self->tab = tab;
  GtkStack *views = g_object_new(GTK_TYPE_STACK, NULL);
  gtk_stack_add_child(views, adw_bin_new());
  GtkPaned *split = g_object_new(GTK_TYPE_PANED, "start-child", views, NULL);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(split));

  lw_tab_set_page(tab, LW_PAGE(self), &(LwPageSlots){.problems = split, .source = views});
  gtk_widget_set_visible(gtk_paned_get_end_child(split), FALSE);
  lw_tab_show_source(tab, TRUE);
  GtkSourceView *text = lw_source_view_get_text_view(lw_tab_get_source_view(tab));
  gtk_text_view_set_wrap_mode(GTK_TEXT_VIEW(text), GTK_WRAP_WORD_CHAR);
  return self;
}
