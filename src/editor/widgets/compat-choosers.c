/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Files are chosen in a GtkFileDialog where GTK has that, and otherwise a GtkFileChooserNative. */
#include <glib/gi18n.h>

#include "editor/widgets/compat-reply.h"
#include "engine/catalogue/catalogue.h"
#include "engine/publish/exchange/foreign-levels.h"

typedef struct {
  GtkWidget *parent;
  const char *title;
  GtkFileChooserAction action;
  const char *near;    /* It may be NULL. */
  const char *name;    /* It is suggested for a file to save. */
  GListStore *filters; /* They are for files to open. */
} Choice;

/* @chosen is a file, a list of them, or NULL. */
static void reply(const LwAsker *asker, gpointer chosen) {
  guint count = G_IS_LIST_MODEL(chosen) ? g_list_model_get_n_items(chosen) : 0;
  for (guint i = 0; i < count; i++) {
    g_autoptr(GFile) file = g_list_model_get_item(chosen, i);
    lw_asker_reply_soon(asker, g_file_peek_path(file));
  }
  if (count == 0)
    lw_asker_reply_soon(asker, G_IS_FILE(chosen) ? g_file_peek_path(chosen) : NULL);
}

static GFile *find_first_folder(const Choice *choice) {
  g_autoptr(GFile) file = choice->near ? g_file_new_for_path(choice->near) : NULL;
  return file ? g_file_get_parent(file) : NULL;
}

#if GTK_CHECK_VERSION(4, 10, 0)
#define WINDOW_KEY "lw-window"

/* The build pins the oldest API, and whatever is newer counts as deprecated. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

static void on_files_chosen(GObject *dialog, GAsyncResult *result, gpointer data) {
  g_autoptr(LwAsker) asker = data;
  g_autoptr(GListModel) files =
      gtk_file_dialog_open_multiple_finish(GTK_FILE_DIALOG(dialog), result, NULL);
  reply(asker, files);
}

static void on_folder_chosen(GObject *dialog, GAsyncResult *result, gpointer data) {
  g_autoptr(LwAsker) asker = data;
  g_autoptr(GFile) folder =
      gtk_file_dialog_select_folder_finish(GTK_FILE_DIALOG(dialog), result, NULL);
  reply(asker, folder);
}

/* GTK closes its chooser and its question about replacing a file at once. A window manager may then
 * pass the keyboard from the one to the other, and leave it with no window at all. */
static void take_keyboard_back(GObject *dialog) {
  GtkWindow *window = g_object_get_data(dialog, WINDOW_KEY);
  if (gtk_widget_get_mapped(GTK_WIDGET(window)))
    gtk_window_present(window);
}

static void on_name_chosen(GObject *dialog, GAsyncResult *result, gpointer data) {
  g_autoptr(LwAsker) asker = data;
  g_autoptr(GFile) file = gtk_file_dialog_save_finish(GTK_FILE_DIALOG(dialog), result, NULL);
  take_keyboard_back(dialog);
  reply(asker, file);
}

/* Takes @asker. */
static void choose(const Choice *choice, LwAsker *asker) {
  GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(choice->parent));
  g_autoptr(GFile) folder = find_first_folder(choice);
  g_autoptr(GtkFileDialog) dialog =
      g_object_new(GTK_TYPE_FILE_DIALOG, "title", choice->title, "initial-folder", folder,
                   "initial-name", choice->name, "filters", choice->filters, NULL);
  g_object_set_data_full(G_OBJECT(dialog), WINDOW_KEY, g_object_ref(window), g_object_unref);

  if (choice->action == GTK_FILE_CHOOSER_ACTION_OPEN)
    gtk_file_dialog_open_multiple(dialog, window, NULL, on_files_chosen, asker);
  else if (choice->action == GTK_FILE_CHOOSER_ACTION_SAVE)
    gtk_file_dialog_save(dialog, window, NULL, on_name_chosen, asker);
  else
    gtk_file_dialog_select_folder(dialog, window, NULL, on_folder_chosen, asker);
}

G_GNUC_END_IGNORE_DEPRECATIONS
#else

static void on_response(GtkFileChooser *chooser, int response, gpointer data) {
  g_autoptr(LwAsker) asker = data;
  g_autoptr(GListModel) files =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files(chooser) : NULL;
  reply(asker, files);
  g_object_unref(chooser);
}

/* Takes @asker. */
static void choose(const Choice *choice, LwAsker *asker) {
  GtkFileChooser *chooser = GTK_FILE_CHOOSER(gtk_file_chooser_native_new(
      choice->title, GTK_WINDOW(gtk_widget_get_root(choice->parent)), choice->action, NULL, NULL));
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
  gtk_file_chooser_set_select_multiple(chooser, choice->action == GTK_FILE_CHOOSER_ACTION_OPEN);

  g_autoptr(GFile) folder = find_first_folder(choice);
  if (folder)
    gtk_file_chooser_set_current_folder(chooser, folder, NULL);
  if (choice->name)
    gtk_file_chooser_set_current_name(chooser, choice->name);

  GListModel *filters = G_LIST_MODEL(choice->filters);
  for (guint i = 0; filters && i < g_list_model_get_n_items(filters); i++) {
    g_autoptr(GtkFileFilter) filter = g_list_model_get_item(filters, i);
    gtk_file_chooser_add_filter(chooser, filter);
  }

  g_signal_connect(chooser, "response", G_CALLBACK(on_response), asker);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

#endif

static GtkFileFilter *add_filter(GListStore *filters, const char *name) {
  g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
  gtk_file_filter_set_name(filter, name);
  g_list_store_append(filters, filter);
  return filter;
}

/* With no @format, anything that the window can open. */
void lw_choose_files_of(GtkWidget *parent, const char *title, const LwFormat *format,
                        const char *near, LwAnswered answered, gpointer object) {
  static const char *const foreign[] = {"tmx", "tmj", "zip", "tar", "tgz", "gz", "bz2", "xz"};
  g_autoptr(GListStore) filters = g_list_store_new(GTK_TYPE_FILE_FILTER);
  GtkFileFilter *levels = add_filter(filters, format ? _("Levels") : _("Levels and Bundles"));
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
  gtk_file_filter_add_pattern(add_filter(filters, _("All Files")), "*");

  choose(&(Choice){parent, title, GTK_FILE_CHOOSER_ACTION_OPEN, near, .filters = filters},
         lw_asker_new(answered, object));
}

void lw_choose_files_to_open(GtkWidget *parent, const char *near, LwAnswered answered,
                             gpointer object) {
  lw_choose_files_of(parent, _("Open Levels"), NULL, near, answered, object);
}

void lw_choose_images(GtkWidget *parent, const char *title, const char *near, LwAnswered answered,
                      gpointer object) {
  static const char *const suffixes[] = {"png", "bmp", "gif"};
  g_autoptr(GListStore) filters = g_list_store_new(GTK_TYPE_FILE_FILTER);
  GtkFileFilter *images = add_filter(filters, _("PNG, BMP and GIF Images"));
  for (gsize i = 0; i < G_N_ELEMENTS(suffixes); i++)
    gtk_file_filter_add_suffix(images, suffixes[i]);

  choose(&(Choice){parent, title, GTK_FILE_CHOOSER_ACTION_OPEN, near, .filters = filters},
         lw_asker_new(answered, object));
}

void lw_choose_folder(GtkWidget *parent, const char *title, const char *near, LwAnswered answered,
                      gpointer object) {
  choose(&(Choice){parent, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, .near = near},
         lw_asker_new(answered, object));
}

void lw_choose_file_to_save(GtkWidget *parent, const char *title, const char *near,
                            const char *name, LwAnswered answered, gpointer object) {
  choose(&(Choice){parent, title, GTK_FILE_CHOOSER_ACTION_SAVE, near, .name = name},
         lw_asker_new(answered, object));
}
