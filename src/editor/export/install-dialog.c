/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Install dialog: what an archive holds, and where it will go. Reading and unpacking are done
 * on a thread, which closing the dialog stops and rolls back. */
#include <glib/gi18n.h>

#include "editor/app/application.h"
#include "editor/app/library.h"
#include "editor/export/export-dialogs.h"
#include "editor/export/report.h"
#include "editor/project/job.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/item-list.h"
#include "editor/widgets/parts.h"
#include "engine/publish/bundle/default-adventure.h"
#include "formats/text/error.h"

/* An archive that is read sooner than this never shows the spinner. */
#define PATIENCE_MS 300
#define TALLEST_CONFLICT_LIST 180

G_DECLARE_FINAL_TYPE(LwInstallDialog, lw_install_dialog, LW, INSTALL_DIALOG, AdwWindow)

struct _LwInstallDialog {
  AdwWindow parent_instance;
  GtkWindow *window; /* It has no application once it has been closed. */
  LwJob *job;        /* NULL once the dialog is closed */
  guint patience;

  /* The thread's, while it runs. */
  char *archive;
  char *folder;
  gboolean overwrite;
  gboolean as_default;
  LwPackage *package;
  GPtrArray *conflicts;
  GPtrArray *backups;

  AdwWindowTitle *title;
  GtkWidget *install;
  GtkStack *stack;
  AdwActionRow *folder_row;
  AdwActionRow *default_row;
  GtkCheckButton *make_default;
  GtkLabel *failure;
  GtkBox *contents;
};

G_DEFINE_FINAL_TYPE(LwInstallDialog, lw_install_dialog, ADW_TYPE_WINDOW)

static void set_busy(LwInstallDialog *self, gboolean busy) {
  gtk_stack_set_visible_child_name(self->stack, busy ? "busy" : "ready");
  gtk_widget_set_sensitive(self->install, !busy);
  if (!busy)
    gtk_widget_grab_focus(self->install);
}

/* Reading the archive through, or once that is done, unpacking it. */
typedef struct {
  LwInstallDialog *dialog;
  GError *error;
} Task;

static void work(gpointer data, GCancellable *cancellable) {
  Task *task = data;
  LwInstallDialog *self = task->dialog;
  g_ptr_array_set_size(self->conflicts, 0);
  g_ptr_array_set_size(self->backups, 0);
  LwInstallation installation = {self->folder, self->overwrite, self->as_default, self->conflicts,
                                 self->backups};
  if (self->package)
    lw_package_install(self->package, &installation, cancellable, &task->error);
  else
    self->package = lw_package_open(self->archive, cancellable, &task->error);
}

static void free_task(gpointer data) {
  Task *task = data;
  g_object_unref(task->dialog);
  g_clear_error(&task->error);
  g_free(task);
  g_application_release(g_application_get_default());
}

/* The application waits for the thread, so that quitting leaves nothing half unpacked. */
static void start(LwInstallDialog *self) {
  set_busy(self, TRUE);
  g_application_hold(g_application_get_default());
  Task task = {.dialog = g_object_ref(self)};
  lw_job_start(self->job, g_memdup2(&task, sizeof task));
}

static void install(LwInstallDialog *self) {
  self->overwrite = FALSE;
  self->as_default = gtk_check_button_get_active(self->make_default);
  start(self);
}

static void choose_folder(LwInstallDialog *self);

static void on_overwrite_answered(gpointer data, const char *answer) {
  LwInstallDialog *self = data;
  self->overwrite = g_str_equal(answer, "replace");
  if (self->overwrite && self->job)
    start(self);
  else if (g_str_equal(answer, "choose"))
    choose_folder(self);
}

static void build_conflict(gpointer unused, GtkBox *row, gpointer name) {
  gtk_box_append(row, g_object_new(GTK_TYPE_LABEL, "label", name, "hexpand", TRUE, "ellipsize",
                                   PANGO_ELLIPSIZE_MIDDLE, NULL));
  lw_item_row_set_spoken_name(row, name);
}

static void ask_to_overwrite(LwInstallDialog *self, const GError *error) {
  static const LwListKind kind = {LW_ROWS_TEXT, "", .build = build_conflict,
                                  .tallest = TALLEST_CONFLICT_LIST};
  LwItemList *conflicts = lw_item_list_new(&kind, NULL, error->message);
  lw_item_list_set_items(conflicts, self->conflicts);
  lw_list_make_one_stop(conflicts);

  /* Enter must not destroy anything. */
  const LwAnswer answers[] = {{"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
                              {"replace", _("_Replace"), ADW_RESPONSE_DESTRUCTIVE},
                              {"choose", _("Choose Another _Folder…"), ADW_RESPONSE_DEFAULT},
                              {NULL}};
  g_autofree char *body = g_strconcat(error->message, ":", NULL);
  lw_ask(GTK_WIDGET(self), _("Replace Files?"), body, GTK_WIDGET(conflicts), answers,
         on_overwrite_answered, self);

  /* The list would take the focus, and with it Enter. */
  lw_question_focus_default(GTK_WIDGET(conflicts));
}

static void show_result(LwInstallDialog *self) {
  gtk_window_destroy(GTK_WINDOW(self));
  if (self->package->opens) {
    g_autofree char *path = g_canonicalize_filename(self->package->opens, self->folder);
    lw_application_open(LW_APPLICATION_DEFAULT, path);
  }
  guint count = self->package->names->len;
  g_autofree char *name = g_filename_display_basename(self->folder);
  g_autofree char *message = g_strdup_printf(
      ngettext("Installed %u file in “%s”", "Installed %u files in “%s”", count), count, name);
  if (self->backups->len == 0) {
    lw_application_toast(LW_APPLICATION_DEFAULT, message);
    return;
  }

  g_autofree char *detail =
      g_strdup_printf(_("The old default is kept as %s"), (const char *)self->backups->pdata[0]);
  lw_application_inform(LW_APPLICATION_DEFAULT, message, detail);
}

static void on_unpacked(LwInstallDialog *self, const GError *error) {
  set_busy(self, FALSE);
  if (!error) {
    show_result(self);
  } else if (g_error_matches(error, LW_ERROR, LW_ERROR_EXISTS)) {
    ask_to_overwrite(self, error);
  } else {
    g_autofree char *text = g_strdup_printf(_("Nothing was installed. %s"), error->message);
    gtk_label_set_text(self->failure, text);
    gtk_widget_set_visible(GTK_WIDGET(self->failure), TRUE);
  }
}

static void set_folder(gpointer data, const char *folder) {
  LwInstallDialog *self = data;
  if (!folder || !self->job)
    return;
  g_free(self->folder);
  self->folder = g_strdup(folder);
  g_autofree char *name = g_filename_display_basename(folder);
  g_autofree char *parent = lw_describe_folder(folder);
  g_autofree char *place = g_file_test(folder, G_FILE_TEST_EXISTS)
                               ? g_strdup_printf(_("In %s"), parent)
                               : g_strdup_printf(_("A new folder in %s"), parent);
  g_object_set(self->folder_row, "title", name, "subtitle", place, NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->failure), FALSE);
  gtk_widget_grab_focus(self->install);
}

static void choose_folder(LwInstallDialog *self) {
  lw_choose_folder(GTK_WIDGET(self), _("Choose a Folder"), self->folder, set_folder, self);
}

static void show_contents(LwInstallDialog *self) {
  const LwPackage *package = self->package;
  g_autofree char *name = g_filename_display_basename(self->archive);
  g_autofree char *size = g_format_size(package->bytes);
  g_autoptr(GString) summary = g_string_new(name);
  if (package->levels > 0)
    g_string_append_printf(summary, ngettext(" · %u level", " · %u levels", package->levels),
                           package->levels);
  if (package->bitmaps > 0)
    g_string_append_printf(summary, ngettext(" · %u bitmap", " · %u bitmaps", package->bitmaps),
                           package->bitmaps);
  g_string_append_printf(summary, " · %s", size);
  adw_window_title_set_subtitle(self->title, summary->str);

  const LwCampaign *campaign = lw_package_get_campaign(package);
  g_autofree char *effect = campaign
                                ? g_strdup_printf(_("In the game’s folder it becomes %s. The old "
                                                    "one and its high scores are kept as a backup"),
                                                  campaign->default_file)
                                : NULL;
  g_object_set(self->default_row, "visible", campaign != NULL, "subtitle", effect ? effect : "",
               NULL);

  if (package->made_listing)
    lw_report_add_row(lw_report_add_list(self->contents, _("Added")), "text-x-generic-symbolic",
                      package->opens,
                      _("The archive has no adventure, so this will list its levels"), NULL);
  lw_report_add_contents(self->contents, package->names);
}

static void on_read(LwInstallDialog *self, const GError *error) {
  g_clear_handle_id(&self->patience, g_source_remove);
  if (error) {
    gtk_window_destroy(GTK_WINDOW(self));
    lw_application_complain(LW_APPLICATION_DEFAULT, _("Could not install the archive"),
                            self->archive, error);
    return;
  }
  show_contents(self);
  g_autofree char *beside = g_path_get_dirname(self->archive);
  g_autofree char *stem = lw_archive_stem(self->archive);
  g_autofree char *folder = g_build_filename(beside, stem, NULL);
  set_folder(self, folder);
  set_busy(self, FALSE);
  gtk_window_present(GTK_WINDOW(self));
}

static void on_done(gpointer owner, gpointer task) {
  LwInstallDialog *self = owner;
  if (!gtk_window_get_application(self->window))
    return;

  /* A folder is proposed only once the archive has been read. */
  if (self->folder)
    on_unpacked(self, ((Task *)task)->error);
  else
    on_read(self, ((Task *)task)->error);
}

static const LwJobKind archive_job = {work, on_done, .free = free_task};

static void show_spinner(gpointer data) {
  LwInstallDialog *self = data;
  self->patience = 0;
  if (gtk_window_get_application(self->window))
    gtk_window_present(GTK_WINDOW(self));
}

static void stop(LwInstallDialog *self) {
  g_clear_handle_id(&self->patience, g_source_remove);
  g_clear_pointer(&self->job, lw_job_free);
}

static void finalize(GObject *object) {
  LwInstallDialog *self = LW_INSTALL_DIALOG(object);
  g_object_unref(self->window);
  stop(self);
  g_free(self->archive);
  g_free(self->folder);
  g_clear_pointer(&self->package, lw_package_free);
  g_ptr_array_unref(self->conflicts);
  g_ptr_array_unref(self->backups);
  G_OBJECT_CLASS(lw_install_dialog_parent_class)->finalize(object);
}

static void lw_install_dialog_class_init(LwInstallDialogClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource(widget, LW_RESOURCES "/ui/install.ui");
  gtk_widget_class_bind_template_child(widget, LwInstallDialog, title);
  gtk_widget_class_bind_template_child(widget, LwInstallDialog, install);
  gtk_widget_class_bind_template_child(widget, LwInstallDialog, stack);
  gtk_widget_class_bind_template_child(widget, LwInstallDialog, folder_row);
  gtk_widget_class_bind_template_child(widget, LwInstallDialog, failure);
  gtk_widget_class_bind_template_child(widget, LwInstallDialog, default_row);
  gtk_widget_class_bind_template_child(widget, LwInstallDialog, make_default);
  gtk_widget_class_bind_template_child(widget, LwInstallDialog, contents);
  gtk_widget_class_bind_template_callback(widget, install);
  gtk_widget_class_bind_template_callback(widget, choose_folder);
  gtk_widget_class_bind_template_callback(widget, stop);
}

static void lw_install_dialog_init(LwInstallDialog *self) {
  self->job = lw_job_new(&archive_job, self);
  self->backups = g_ptr_array_new_with_free_func(g_free);
  self->conflicts = g_ptr_array_new_with_free_func(g_free);
  gtk_widget_init_template(GTK_WIDGET(self));
}

void lw_show_install_dialog(GtkWindow *window, const char *archive) {
  LwInstallDialog *self = g_object_new(lw_install_dialog_get_type(), "transient-for", window, NULL);
  self->window = g_object_ref(window);
  self->archive = g_canonicalize_filename(archive, NULL);
  self->patience = g_timeout_add_once(PATIENCE_MS, show_spinner, self);
  start(self);
}
