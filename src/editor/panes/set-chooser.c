/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/panes/set-chooser.h"

#include <glib/gi18n.h>

#include "editor/app/application.h"
#include "editor/studio/studio.h"
#include "editor/widgets/parts.h"
#include "editor/workspace/workspace.h"

#define NAME_CHARACTERS 16

/* The level that an owner shows. */
typedef struct {
  LwDocument *document;
  const LwFileKind *kind;
  guint index;
} Subject;

static Subject subject_of(gpointer owner) {
  if (LW_IS_STUDIO(owner))
    return (Subject){LW_STUDIO(owner)->document, LW_STUDIO(owner)->kind, 0};
  LwWorkspace *workspace = owner;
  return (Subject){workspace->document, workspace->kind, workspace->level_index};
}

static const char *find_choice(Subject subject) {
  return lw_artwork_name(lw_source_level(lw_document_get_source(subject.document), subject.index));
}

static void choose_in_design(Subject subject, const char *name) {
  const LwDesigns *designs = lw_source_get_designs(lw_document_get_source(subject.document));
  g_autoptr(LwDesign) design = lw_design_copy(lw_designs_get(designs, subject.index));
  lw_design_set_artwork(design, name);

  g_autoptr(GError) error = NULL;
  LwDesignChange change = {_("Choose Artwork"), subject.index, design, NULL};
  if (!lw_document_set_design(subject.document, change, &error))
    lw_application_inform(LW_APPLICATION_DEFAULT, _("Could not choose the artwork"),
                          error->message);
}

static void on_chosen(GSimpleAction *action, GVariant *choice, gpointer owner) {
  Subject subject = subject_of(owner);
  const char *name = g_variant_get_string(choice, NULL);
  const char *before = find_choice(subject);
  if (g_str_equal(name, before ? before : ""))
    return;

  if (lw_kind_keeps_artwork_in_design(subject.kind))
    choose_in_design(subject, name);
  else
    lw_workspace_set_property(owner, _("Artwork"), LW_ARTWORK_OPTION, *name ? name : NULL, NULL);
}

/* Folders come and go, so the menu is made each time that it opens. */
static void fill_menu(GtkMenuButton *button, gpointer owner) {
  Subject subject = subject_of(owner);
  LwLevelHome home = {lw_document_get_path(subject.document),
                      lw_document_get_adventure(subject.document)};
  const char *chosen = find_choice(subject);
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_autoptr(GSimpleAction) choose = g_simple_action_new_stateful(
      "choose", G_VARIANT_TYPE_STRING, g_variant_new_string(chosen ? chosen : ""));
  g_signal_connect_object(choose, "activate", G_CALLBACK(on_chosen), owner, 0);
  g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(choose));
  gtk_widget_insert_action_group(GTK_WIDGET(button), "set", G_ACTION_GROUP(actions));

  g_autoptr(GMenu) menu = g_menu_new();
  lw_menu_append(menu, _("The Game’s Own"), "set.choose", g_variant_new_string(""));
  g_auto(GStrv) names = lw_artwork_names_at_home(subject.kind, home);
  for (char **name = names; *name; name++)
    lw_menu_append_name(menu, *name, "set.choose", g_variant_new_string(*name));

  g_autoptr(GMenu) more = g_menu_new();
  g_autoptr(LwArtworkSet) set = lw_artwork_set_or_usual(subject.kind, chosen, home);
  if (set->folder)
    lw_menu_append(more, _("_Show the Bitmaps"), "win.open-path",
                   g_variant_new_bytestring(set->folder));
  if (LW_IS_STUDIO(owner))
    g_menu_append(more, _("_New Set…"), "win.new-artwork");
  else
    g_menu_append(more, _("_New Set from This One…"), "win.copy-artwork");
  g_menu_append_section(menu, NULL, G_MENU_MODEL(more));
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

GtkWidget *lw_set_chooser_new(gpointer owner) {
  GtkWidget *button =
      lw_icon_button_new(GTK_TYPE_MENU_BUTTON, "pan-down-symbolic", _("Choose an Artwork Set"));
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill_menu, owner, NULL);
  return button;
}

static void show_choice(GtkLabel *label, guint changes, gpointer owner) {
  const char *chosen = find_choice(subject_of(owner));
  gtk_label_set_text(label, chosen ? chosen : _("The Game’s Own"));
}

GtkWidget *lw_set_chooser_row_new(gpointer owner) {
  GtkWidget *label = lw_label_new(NULL, NULL);
  gtk_label_set_max_width_chars(GTK_LABEL(label), NAME_CHARACTERS);
  g_signal_connect_object(owner, "changed", G_CALLBACK(show_choice), label, G_CONNECT_SWAPPED);
  show_choice(GTK_LABEL(label), 0, owner);

  GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", label, "always-show-arrow", TRUE,
                                   "focus-on-click", FALSE, NULL);
  gtk_widget_add_css_class(button, "small");
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill_menu, owner, NULL);
  return lw_setting_row_new(_("Artwork"),
                            _("The set of bitmaps that Levelwright draws the level with"), button);
}
