/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The keys, from the table of actions, and those that the canvas and the playtest read themselves.
 */
#include <glib/gi18n.h>

#include "editor/actions/actions.h"
#include "editor/actions/command-lists.h"
#include "editor/playtest/keys.h"
#include "editor/project/folder-filter.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/item-list.h"
#include "editor/widgets/parts.h"

static const LwAction canvas_keys[] = {
    {"", N_("Move the Cursor, or Nudge the Selection"), .keys = "Left Right"},
    {"", N_("Select from the Cursor"), .keys = "<Shift>Right"},
    {"", N_("Paint at the Cursor"), .keys = "Return"},
    {"", N_("Erase at the Cursor"), .keys = "Delete"},
    {"", N_("Hold to Drag the View"), .keys = "space"},
    {"", N_("Cancel, or Drop the Selection"), .keys = "Escape"},
    {NULL},
};

static const LwAction focus_keys[] = {
    {"", N_("Next Control"), .keys = "Tab"},
    {"", N_("Leave the Source"), .keys = "F6"},
    {"", N_("Next Tab"), .keys = "<Control>Tab"},
    {"", N_("Main Menu"), .keys = "F10"},
    {"", N_("Menu of the Cell or the Card"), .keys = "<Shift>F10"},
    {NULL},
};

typedef struct {
  const char *group; /* This and the next are translated. */
  const char *title;
  char *keys; /* as a GtkShortcutLabel takes them */
} Shortcut;

G_DECLARE_FINAL_TYPE(LwShortcutsWindow, lw_shortcuts_window, LW, SHORTCUTS_WINDOW, AdwWindow)

struct _LwShortcutsWindow {
  AdwWindow parent_instance;
  GPtrArray *shortcuts;
  GtkBox *frame;
  GtkEditable *search;
  LwItemList *list;
};

G_DEFINE_FINAL_TYPE(LwShortcutsWindow, lw_shortcuts_window, ADW_TYPE_WINDOW)

static void free_shortcut(gpointer shortcut) {
  g_free(((Shortcut *)shortcut)->keys);
  g_free(shortcut);
}

/* Takes the keys of @shortcut. */
static void add(GPtrArray *shortcuts, Shortcut shortcut) {
  g_ptr_array_add(shortcuts, g_memdup2(&shortcut, sizeof shortcut));
}

static void add_group(GPtrArray *shortcuts, const char *group, const LwAction *actions) {
  for (const LwAction *action = actions; action->name; action++) {
    if (!action->keys)
      continue;
    char *keys = action->numbered ? g_strconcat(action->keys, "1...9", NULL)
                                  : g_strndup(action->keys, strcspn(action->keys, "|"));
    add(shortcuts, (Shortcut){group, _(action->title), keys});
  }
}

static void add_player_keys(GPtrArray *shortcuts) {
  const char *group = _("In the Game");
  for (int i = 0; i < LW_N_BINDINGS; i++) {
    char *key = gtk_accelerator_name(lw_binding_get_key(&lw_bindings[i]), 0);
    add(shortcuts, (Shortcut){group, _(lw_bindings[i].title), key});
  }
  add(shortcuts, (Shortcut){group, _("Hold to Rewind"), g_strdup("BackSpace")});
}

static GPtrArray *list_shortcuts(void) {
  GPtrArray *shortcuts = g_ptr_array_new_with_free_func(free_shortcut);
  for (const LwActionGroup *group = lw_action_groups(); group->title; group++)
    add_group(shortcuts, _(group->title), group->actions);
  add_group(shortcuts, _("On the Map"), canvas_keys);
  add_player_keys(shortcuts);
  add_group(shortcuts, _("Getting Around"), focus_keys);
  return shortcuts;
}

/* Returns the title and the keys in words, such as "Save Ctrl+S". */
static char *describe(const Shortcut *shortcut) {
  guint key = 0;
  GdkModifierType held = 0;
  g_autofree char *first = g_strndup(shortcut->keys, strcspn(shortcut->keys, " ."));
  gtk_accelerator_parse(first, &key, &held);
  g_autofree char *keys = gtk_accelerator_get_label(key, held);
  return g_strjoin(" ", shortcut->title, keys, NULL);
}

static void show_matches(LwShortcutsWindow *self) {
  g_autoptr(GPtrArray) matches = g_ptr_array_new();
  for (guint i = 0; i < self->shortcuts->len; i++) {
    Shortcut *shortcut = self->shortcuts->pdata[i];
    g_autofree char *words = describe(shortcut);
    g_autofree char *text = g_strjoin(" ", shortcut->group, words, NULL);
    if (lw_text_has_words(text, gtk_editable_get_text(self->search)))
      g_ptr_array_add(matches, shortcut);
  }
  lw_item_list_set_items(self->list, matches);
}

static void build_row(gpointer unused, GtkBox *row, gpointer item) {
  const Shortcut *shortcut = item;
  lw_item_row_add_titles(row, shortcut->title, NULL);
  gtk_box_append(row, g_object_new(GTK_TYPE_SHORTCUT_LABEL, "accelerator", shortcut->keys, "valign",
                                   GTK_ALIGN_CENTER, NULL));

  g_autofree char *words = describe(shortcut);
  lw_item_row_set_spoken_name(row, words);
}

static const char *get_group(gpointer unused, gpointer shortcut) {
  return ((const Shortcut *)shortcut)->group;
}

static void finalize(GObject *object) {
  g_ptr_array_unref(LW_SHORTCUTS_WINDOW(object)->shortcuts);
  G_OBJECT_CLASS(lw_shortcuts_window_parent_class)->finalize(object);
}

static void lw_shortcuts_window_class_init(LwShortcutsWindowClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource(widget, LW_RESOURCES "/ui/shortcuts-window.ui");
  gtk_widget_class_bind_template_child(widget, LwShortcutsWindow, frame);
  gtk_widget_class_bind_template_child(widget, LwShortcutsWindow, search);
  gtk_widget_class_bind_template_callback(widget, show_matches);
  gtk_widget_class_bind_template_callback(widget, gtk_window_close);
}

static void lw_shortcuts_window_init(LwShortcutsWindow *self) {
  static const LwListKind kind = {LW_ROWS_TEXT, "sections titled short", build_row,
                                  .heading_of = get_group};
  gtk_widget_init_template(GTK_WIDGET(self));
  self->shortcuts = list_shortcuts();

  self->list = lw_item_list_new(&kind, NULL, _("Keyboard Shortcuts"));
  lw_item_list_set_placeholder(self->list, lw_placeholder_new(_("No command matches")));
  lw_list_make_one_stop(self->list);
  gtk_box_append(self->frame, GTK_WIDGET(self->list));
  show_matches(self);
}

void lw_show_shortcuts(GtkWindow *window) {
  LwShortcutsWindow *self =
      g_object_new(lw_shortcuts_window_get_type(), "transient-for", window, NULL);
  gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->search));
  gtk_window_present(GTK_WINDOW(self));
}
