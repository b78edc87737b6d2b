/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/widgets/compat.h"

#include <glib/gi18n.h>

#include "engine/catalogue/catalogue.h"
#include "engine/publish/exchange/foreign-levels.h"
#include "formats/model/format.h"

GtkWidget *lw_side_pane_new(GtkWidget *content, GtkWidget *pane, GtkPackType side) {
  gtk_widget_set_hexpand(content, TRUE);
  GtkWidget *side_pane = g_object_new(ADW_TYPE_FLAP, "content", content, "flap-position", side,
                                      "swipe-to-open", FALSE, "swipe-to-close", FALSE, NULL);
  lw_side_pane_set_pane(side_pane, pane);
  return side_pane;
}

void lw_side_pane_set_pane(GtkWidget *side_pane, GtkWidget *pane) {
  if (pane) {
    gtk_widget_add_css_class(pane, "background");
    gtk_widget_set_hexpand(pane, FALSE);
  }
  g_object_set(side_pane, "flap", pane, "separator",
               pane ? gtk_separator_new(GTK_ORIENTATION_VERTICAL) : NULL, "modal", pane != NULL,
               NULL);
}

gboolean lw_side_pane_is_shown(GtkWidget *side_pane) {
  return adw_flap_get_reveal_flap(ADW_FLAP(side_pane));
}

void lw_side_pane_set_shown(GtkWidget *side_pane, gboolean shown) {
  adw_flap_set_reveal_flap(ADW_FLAP(side_pane), shown);
}

typedef struct {
  LwAnswered answered;
  GObject *object;
} Question;

static void free_question(gpointer data, GClosure *closure) {
  g_object_unref(((Question *)data)->object);
  g_free(data);
}

static void await_response(gpointer dialog, GCallback handler, LwAnswered answered,
                           gpointer object) {
  g_signal_connect_data(dialog, "response", handler,
                        g_memdup2(&(Question){answered, g_object_ref(object)}, sizeof(Question)),
                        free_question, 0);
}

typedef struct {
  Question question;
  char *answer;
} Reply;

static gboolean deliver(gpointer data) {
  g_autofree Reply *reply = data;
  reply->question.answered(reply->question.object, reply->answer);
  g_object_unref(reply->question.object);
  g_free(reply->answer);
  return G_SOURCE_REMOVE;
}

/* Only once the dialog is gone, since the answer may close the window that it belongs to. */
static void reply_soon(const Question *question, const char *answer) {
  Reply reply = {{question->answered, g_object_ref(question->object)}, g_strdup(answer)};
  g_idle_add_full(G_PRIORITY_HIGH_IDLE, deliver, g_memdup2(&reply, sizeof reply), NULL);
}

static void on_message_response(AdwMessageDialog *dialog, const char *response,
                                Question *question) {
  reply_soon(question, response);
}

void lw_ask(GtkWidget *parent, const char *heading, const char *body, GtkWidget *extra,
            const LwAnswer *answers, LwAnswered answered, gpointer object) {
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
      adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(parent)), heading, body));
  gtk_window_set_title(GTK_WINDOW(dialog), heading);
  adw_message_dialog_set_close_response(dialog, answers->id);
  for (; answers->id; answers++) {
    adw_message_dialog_add_response(dialog, answers->id, answers->label);
    adw_message_dialog_set_response_appearance(dialog, answers->id, answers->appearance);
  }

  /* Enter out of habit must not destroy anything. */
  if (answers[-1].appearance != ADW_RESPONSE_DESTRUCTIVE)
    adw_message_dialog_set_default_response(dialog, answers[-1].id);
  adw_message_dialog_set_extra_child(dialog, extra);
  await_response(dialog, G_CALLBACK(on_message_response), answered, object);
  gtk_window_present(GTK_WINDOW(dialog));
}

static void on_chooser_response(GtkFileChooser *chooser, int response, Question *question) {
  g_autoptr(GListModel) files =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files(chooser) : NULL;
  guint count = files ? g_list_model_get_n_items(files) : 0;
  for (guint i = 0; i < count; i++) {
    g_autoptr(GFile) file = g_list_model_get_item(files, i);
    reply_soon(question, g_file_peek_path(file));
  }
  if (count == 0)
    reply_soon(question, NULL);
  g_object_unref(chooser);
}

static GtkFileChooser *new_chooser(GtkWidget *parent, const char *title,
                                   GtkFileChooserAction action, const char *near) {
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
      title, GTK_WINDOW(gtk_widget_get_root(parent)), action, NULL, NULL);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
  if (near) {
    g_autoptr(GFile) file = g_file_new_for_path(near);
    g_autoptr(GFile) folder = g_file_get_parent(file);
    gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(chooser), folder, NULL);
  }
  return GTK_FILE_CHOOSER(chooser);
}

static void show_chooser(GtkFileChooser *chooser, LwAnswered answered, gpointer object) {
  await_response(chooser, G_CALLBACK(on_chooser_response), answered, object);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

static GtkFileFilter *add_filter(GtkFileChooser *chooser, const char *name) {
  g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
  gtk_file_filter_set_name(filter, name);
  gtk_file_chooser_add_filter(chooser, filter);
  return filter;
}

/* With no @format, anything that the window can open. */
void lw_choose_files_of(GtkWidget *parent, const char *title, const LwFormat *format,
                        const char *near, LwAnswered answered, gpointer object) {
  static const char *const foreign[] = {"tmx", "tmj", "zip", "tar", "tgz", "gz", "bz2", "xz"};
  GtkFileChooser *chooser = new_chooser(parent, title, GTK_FILE_CHOOSER_ACTION_OPEN, near);
  gtk_file_chooser_set_select_multiple(chooser, TRUE);
  GtkFileFilter *levels = add_filter(chooser, format ? _("Levels") : _("Levels and Bundles"));
  for (const LwFormat *const *each = lw_formats(); *each; each++)
    if (!format || *each == format)
      gtk_file_filter_add_suffix(levels, (*each)->extension + 1);
  for (const LwFormat *const *each = lw_formats(); *each; each++)
    if ((!format || *each == format) && (*each)->file_name)
      gtk_file_filter_add_pattern(levels, (*each)->file_name);
  for (guint i = 0; !format && i < G_N_ELEMENTS(foreign); i++)
    gtk_file_filter_add_suffix(levels, foreign[i]);
  for (const LwForeignGame *const *game = lw_foreign_games(); !format && *game; game++)
    for (const char *const *pattern = (*game)->patterns; *pattern; pattern++)
      gtk_file_filter_add_pattern(levels, *pattern);
  gtk_file_filter_add_pattern(add_filter(chooser, _("All Files")), "*");
  show_chooser(chooser, answered, object);
}

void lw_choose_files_to_open(GtkWidget *parent, const char *near, LwAnswered answered,
                             gpointer object) {
  lw_choose_files_of(parent, _("Open Levels"), NULL, near, answered, object);
}

void lw_choose_folder(GtkWidget *parent, const char *title, const char *near, LwAnswered answered,
                      gpointer object) {
  show_chooser(new_chooser(parent, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, near), answered,
               object);
}

void lw_choose_file_to_save(GtkWidget *parent, const char *title, const char *near,
                            const char *name, LwAnswered answered, gpointer object) {
  GtkFileChooser *chooser = new_chooser(parent, title, GTK_FILE_CHOOSER_ACTION_SAVE, near);
  gtk_file_chooser_set_current_name(chooser, name);
  show_chooser(chooser, answered, object);
}
