/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The keys, from the table of actions, and those that the canvas and the playtest read themselves.
 */
#include <glib/gi18n.h>

#include "editor/actions/actions.h"
#include "editor/actions/command-lists.h"
#include "editor/playtest/keys.h"

#define ROWS_A_COLUMN 11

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
    {NULL},
};

static void append_markup(GString *xml, const char *format, ...) G_GNUC_PRINTF(2, 3);

static void append_markup(GString *xml, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
  va_end(arguments);
  g_string_append(xml, markup);
}

static void append_group(GString *xml, const char *title, const LwAction *actions) {
  int rows = 0;
  for (const LwAction *action = actions; action->name; action++) {
    if (!action->keys)
      continue;
    /* A group cannot run on into the next column, so a long one becomes several. */
    if (rows++ % ROWS_A_COLUMN == 0) {
      g_string_append(xml, rows > 1 ? "</object></child>" : "");
      append_markup(xml,
                    "<child><object class='GtkShortcutsGroup'><property name='title'>%s</property>",
                    title);
    }
    g_autofree char *keys = action->numbered ? g_strconcat(action->keys, "1...9", NULL)
                                             : g_strndup(action->keys, strcspn(action->keys, "|"));
    append_markup(
        xml,
        "<child><object class='GtkShortcutsShortcut'><property name='title'>%s</property><property "
        "name='accelerator'>%s</property></object></child>",
        _(action->title), keys);
  }
  g_string_append(xml, rows > 0 ? "</object></child>" : "");
}

static void append_player_keys(GString *xml) {
  LwAction keys[LW_N_BINDINGS + 2] = {
      [LW_N_BINDINGS] = {"", N_("Hold to Rewind"), .keys = "BackSpace"}};
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  for (int i = 0; i < LW_N_BINDINGS; i++) {
    g_ptr_array_add(names, gtk_accelerator_name(lw_binding_get_key(&lw_bindings[i]), 0));
    keys[i] = (LwAction){"", lw_bindings[i].title, .keys = names->pdata[i]};
  }
  append_group(xml, _("In the Game"), keys);
}

/* A shortcuts window can only be filled by a builder. */
void lw_show_shortcuts(GtkWindow *window) {
  g_autoptr(GString) xml =
      g_string_new("<interface><object class='GtkShortcutsWindow' id='window'><child><object "
                   "class='GtkShortcutsSection' id='section'>"
                   "<property name='max-height'>1000</property>");
  for (const LwActionGroup *group = lw_action_groups(); group->title; group++)
    append_group(xml, _(group->title), group->actions);
  append_group(xml, _("On the Map"), canvas_keys);
  append_player_keys(xml);
  append_group(xml, _("Getting Around"), focus_keys);
  g_string_append(xml, "</object></child></object></interface>");
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_string(xml->str, -1);

  /* GTK shuffles the pages each time that a group is added, so there is only one until now. */
  g_object_set(gtk_builder_get_object(builder, "section"), "max-height", ROWS_A_COLUMN + 1, NULL);

  GtkWindow *shortcuts = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
  g_object_set(shortcuts, "transient-for", window, "modal", TRUE, "title", _("Keyboard Shortcuts"),
               NULL);
  gtk_window_present(shortcuts);
}
