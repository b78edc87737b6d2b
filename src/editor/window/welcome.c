/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/window/welcome.h"

#include <glib/gi18n.h>

#include "editor/app/library.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"
#include "engine/catalogue/catalogue.h"
#include "engine/project/artwork-lookup.h"
#include "engine/publish/exchange/foreign-levels.h"
#include "formats/model/listing.h"
#include "formats/text/paths.h"

#define THUMBNAIL_WIDTH 180
#define THUMBNAIL_HEIGHT 99
#define EXAMPLES_A_LINE 4
#define MOST_RECENT_ROWS 4

struct _LwWelcome {
  AdwBin parent_instance;
  GtkBox *start;
  GtkWidget *installed_group;
  GtkBox *installed;
  GtkBox *examples;
  GtkWidget *recent_group;
  GtkListBox *recent;
};

G_DEFINE_FINAL_TYPE(LwWelcome, lw_welcome, ADW_TYPE_BIN)

static void add_new_buttons(LwWelcome *self) {
  for (const LwGame *const *game = lw_games(); *game; game++) {
    GtkWidget *content = g_object_new(ADW_TYPE_BUTTON_CONTENT, "icon-name", "list-add-symbolic",
                                      "label", _((*game)->title), "halign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", content, "tooltip-text", _((*game)->summary),
                     "action-target", g_variant_new_string((*game)->kinds[0]->format->name),
                     "action-name", "win.new-level", NULL);
    gtk_widget_set_css_classes(button, (const char *[]){"card", "new-level", NULL});
    g_autofree char *name = lw_game_name_new_file(*game);
    lw_set_spoken_name(button, name);
    gtk_box_append(self->start, button);
  }
}

/* A game's files are read only when its menu is opened, so that they do not slow the start. */
static void fill_game_menu(GtkMenuButton *button, gpointer data) {
  if (gtk_menu_button_get_menu_model(button))
    return;

  const LwForeignGame *game = data;
  g_autoptr(GMenu) sets_menu = g_menu_new();
  g_autoptr(GArray) sets = lw_foreign_game_list_sets(game);
  for (guint i = 0; i < sets->len; i++) {
    LwInstalledSet set = g_array_index(sets, LwInstalledSet, i);
    lw_menu_append_name(sets_menu, set.title, "win.open-path", g_variant_new_bytestring(set.path));
  }

  g_autoptr(GMenu) menu = g_menu_new();
  g_autofree char *label = g_strdup_printf(_("New %s Level"), game->title);
  lw_menu_append(menu, label, "win.new-for-game", g_variant_new_string(game->name));
  g_menu_append_section(menu, NULL, G_MENU_MODEL(sets_menu));
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void add_installed_games(LwWelcome *self) {
  for (const LwForeignGame *const *game = lw_foreign_games(); *game; game++) {
    if (!lw_foreign_game_is_installed(*game))
      continue;
    g_autofree char *label = g_strdup_printf(_("%s Levels"), (*game)->title);
    GtkMenuButton *button = g_object_new(GTK_TYPE_MENU_BUTTON, "label", label, NULL);
    gtk_menu_button_set_create_popup_func(button, fill_game_menu, (gpointer)*game, NULL);
    lw_set_spoken_name(button, label);
    gtk_box_append(self->installed, GTK_WIDGET(button));
    gtk_widget_set_visible(self->installed_group, TRUE);
  }
}

/* @listed is how many other files @source lists. */
static char *describe_example(const LwFileKind *kind, const LwSource *source, guint listed) {
  if (listed)
    return g_strdup_printf(
        ngettext("An adventure of %u level", "An adventure of %u levels", listed), listed);
  if (kind->link)
    return g_strdup(_("Linked levels"));
  if (!kind->editing)
    return g_strdup(_("Generated levels"));

  guint count = source->levels->len;
  return g_strdup_printf(ngettext("%u level", "%u levels", count), count);
}

static void add_example(GtkFlowBox *group, const char *name, const LwSource *source) {
  const LwFileKind *kind = lw_kind_for_format(source->format);
  guint listed = source->format->lists ? lw_listing_count(source) : 0;
  g_autoptr(LwSource) finale =
      listed ? lw_load_example(lw_listing_at(source, listed - 1)->string, NULL) : NULL;
  const LwLevel *level = lw_source_level(finale ? finale : source, 0);
  g_autofree char *stem = lw_path_stem(name);
  stem[0] = g_ascii_toupper(stem[0]);
  const char *heading = listed ? stem : level->title;
  g_autofree char *caption = describe_example(kind, source, listed);
  g_autoptr(LwPainter) painter =
      lw_painter_new(lw_artwork_for_level(kind, level, (LwLevelHome){0}));
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *picture = lw_thumbnail_new(THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
  lw_thumbnail_show(picture, painter, kind, level);
  gtk_box_append(box, picture);
  GtkWidget *title = lw_label_new(heading, "heading");
  gtk_label_set_max_width_chars(GTK_LABEL(title), 1);
  gtk_box_append(box, title);
  GtkWidget *subtitle = lw_label_new(caption, "dim-label caption");
  gtk_label_set_max_width_chars(GTK_LABEL(subtitle), 1);
  gtk_box_append(box, subtitle);

  GtkWidget *card = g_object_new(
      GTK_TYPE_BUTTON, "child", box, "overflow", GTK_OVERFLOW_HIDDEN, "halign", GTK_ALIGN_CENTER,
      "action-target", g_variant_new_string(name), "action-name", "win.open-example", NULL);
  gtk_widget_set_css_classes(card, (const char *[]){"card", "example", NULL});
  lw_set_spoken_name(card, heading);
  gtk_flow_box_append(
      group, g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", card, "focusable", FALSE, NULL));
}

static GtkFlowBox *add_example_group(LwWelcome *self, const LwGame *game) {
  /* Translators: %s is the name of a game. */
  g_autofree char *title = g_strdup_printf(_("%s Examples"), _(game->title));
  GtkWidget *heading = lw_label_new(title, "heading");
  gtk_widget_set_margin_start(heading, 6);
  gtk_box_append(self->examples, heading);

  GtkWidget *group = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                  "homogeneous", TRUE, "max-children-per-line", EXAMPLES_A_LINE,
                                  "row-spacing", 6, "margin-bottom", 12, NULL);
  lw_set_spoken_name(group, title);
  gtk_box_append(self->examples, group);
  return GTK_FLOW_BOX(group);
}

static void add_examples(LwWelcome *self) {
  g_autoptr(GHashTable) groups = g_hash_table_new(NULL, NULL);
  for (const LwGame *const *game = lw_games(); *game; game++)
    g_hash_table_insert(groups, (gpointer)*game, add_example_group(self, *game));

  g_auto(GStrv) names = lw_list_examples();
  for (char **name = names; *name; name++) {
    g_autoptr(LwSource) source = lw_load_example(*name, NULL);
    add_example(g_hash_table_lookup(groups, lw_kind_for_format(source->format)->game), *name,
                source);
  }
}

static void add_recent_files(LwWelcome *self) {
  g_auto(GStrv) paths = lw_list_recent_files();
  gtk_widget_set_visible(self->recent_group, paths[0] != NULL);
  for (int i = 0; i < MOST_RECENT_ROWS && paths[i]; i++) {
    g_autofree char *name = g_filename_display_basename(paths[i]);
    g_autofree char *folder = lw_describe_folder(paths[i]);
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));
    gtk_box_append(box, lw_label_new(name, NULL));
    gtk_box_append(box, lw_label_new(folder, "dim-label"));
    gtk_list_box_append(self->recent,
                        g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "action-target",
                                     g_variant_new_bytestring(paths[i]), "action-name",
                                     "win.open-path", NULL));
    lw_set_spoken_name(gtk_widget_get_parent(GTK_WIDGET(box)), name);
  }
}

static void lw_welcome_class_init(LwWelcomeClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/welcome.ui");
  gtk_widget_class_bind_template_child(widget_class, LwWelcome, start);
  gtk_widget_class_bind_template_child(widget_class, LwWelcome, installed_group);
  gtk_widget_class_bind_template_child(widget_class, LwWelcome, installed);
  gtk_widget_class_bind_template_child(widget_class, LwWelcome, examples);
  gtk_widget_class_bind_template_child(widget_class, LwWelcome, recent_group);
  gtk_widget_class_bind_template_child(widget_class, LwWelcome, recent);
}

static void lw_welcome_init(LwWelcome *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  add_new_buttons(self);
  add_installed_games(self);
  add_recent_files(self);
  add_examples(self);
}

char *lw_game_name_new_file(const LwGame *game) {
  const char *own = game->kinds[0]->new_title;
  return own ? g_strdup(_(own)) : g_strdup_printf(_("New %s Level"), _(game->title));
}
