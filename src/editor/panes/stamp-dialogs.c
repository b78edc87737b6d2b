/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/panes/stamp-dialogs.h"

#include <glib/gi18n.h>

#include "editor/widgets/accessibility.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/parts.h"

#define QUESTION_KEY "lw-stamp-question"

typedef struct {
  GtkWidget *parent;
  LwWorkspace *workspace;
  int number; /* 0 for a new stamp */
  GtkEditable *name;
  GtkDropDown *key; /* Its positions are the keys, and 0 is none. */
} Question;

static void free_question(gpointer data) {
  Question *question = data;
  g_object_unref(question->parent);
  g_object_unref(question->workspace);
  g_free(question);
}

/* The question lasts as long as @keeper. */
static Question *new_question(gpointer keeper, GtkWidget *parent, LwWorkspace *workspace,
                              const LwStamp *stamp) {
  Question *question = g_new0(Question, 1);
  question->parent = g_object_ref(parent);
  question->workspace = g_object_ref(workspace);
  question->number = stamp ? stamp->number : 0;
  g_object_set_data_full(keeper, QUESTION_KEY, question, free_question);
  return question;
}

static void on_name_answered(gpointer form, const char *answer) {
  const Question *question = g_object_get_data(form, QUESTION_KEY);
  if (!g_str_equal(answer, "apply"))
    return;

  const char *name = gtk_editable_get_text(question->name);
  int key = (int)gtk_drop_down_get_selected(question->key);
  if (question->number > 0)
    lw_stamp_rename(question->workspace, question->number, name, key);
  else if (lw_stamp_add(question->workspace, name, key))
    gtk_widget_activate_action(question->parent, "win.stamps", NULL);
}

/* The lowest key that has no stamp, or 0. */
static int find_free_key(LwWorkspace *workspace) {
  g_autoptr(GPtrArray) stamps = lw_stamps_list(workspace);
  int key = 1;
  for (guint i = 0; i < stamps->len && ((const LwStamp *)stamps->pdata[i])->number == key; i++)
    key++;
  return key <= LW_LAST_STAMP_KEY ? key : 0;
}

static GtkWidget *new_key_chooser(int key) {
  GtkStringList *keys = gtk_string_list_new((const char *const[]){_("No Key"), NULL});
  for (int each = 1; each <= LW_LAST_STAMP_KEY; each++)
    gtk_string_list_take(keys, g_strdup_printf(_("Key %d"), each));

  GtkWidget *chooser = gtk_drop_down_new(G_LIST_MODEL(keys), NULL);
  gtk_drop_down_set_selected(GTK_DROP_DOWN(chooser), key <= LW_LAST_STAMP_KEY ? key : 0);
  lw_widget_set_name(chooser, _("The key that chooses this stamp"));
  lw_drop_down_share_name(chooser);
  return chooser;
}

void lw_ask_for_stamp_name(GtkWidget *parent, LwWorkspace *workspace, const LwStamp *stamp) {
  GtkWidget *form = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  Question *question = new_question(form, parent, workspace, stamp);
  question->name = g_object_new(GTK_TYPE_ENTRY, "text", stamp ? stamp->name : "", "hexpand", TRUE,
                                "placeholder-text", _("Name"), "activates-default", TRUE, NULL);
  question->key = GTK_DROP_DOWN(new_key_chooser(stamp ? stamp->number : find_free_key(workspace)));
  lw_set_spoken_name(question->name, _("Name"));
  gtk_box_append(GTK_BOX(form), GTK_WIDGET(question->name));
  gtk_box_append(GTK_BOX(form), GTK_WIDGET(question->key));

  const LwAnswer answers[] = {{"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
                              {"apply", stamp ? _("_Rename") : _("_Add"), ADW_RESPONSE_SUGGESTED},
                              {NULL}};
  const char *made_of = workspace->selection ? _("It is made of the selection")
                                             : _("Nothing is selected, so it is made of the brush");
  lw_ask(parent, stamp ? _("Rename the Stamp") : _("Add a Stamp"), stamp ? NULL : made_of, form,
         answers, on_name_answered, form);
  gtk_widget_grab_focus(GTK_WIDGET(question->name));
}

static void on_deletion_answered(gpointer keeper, const char *answer) {
  const Question *question = g_object_get_data(keeper, QUESTION_KEY);
  if (g_str_equal(answer, "delete"))
    lw_stamp_delete(question->workspace, question->number);
}

void lw_ask_to_delete_stamp(GtkWidget *parent, LwWorkspace *workspace, const LwStamp *stamp) {
  g_autoptr(GObject) keeper = g_object_new(G_TYPE_OBJECT, NULL);
  new_question(keeper, parent, workspace, stamp);

  const LwAnswer answers[] = {{"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
                              {"delete", _("_Delete"), ADW_RESPONSE_DESTRUCTIVE},
                              {NULL}};
  g_autofree char *body = g_strdup_printf(_("“%s” will be gone for good."), stamp->name);
  lw_ask(parent, _("Delete the Stamp?"), body, NULL, answers, on_deletion_answered, keeper);
}
