/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Export dialog: the targets at one side, and at the other what the one picked would write. */
#include <glib/gi18n.h>

#include "editor/app/application.h"
#include "editor/app/library.h"
#include "editor/export/export-dialogs.h"
#include "editor/export/export-options.h"
#include "editor/export/report.h"
#include "editor/project/job.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/parts.h"
#include "editor/widgets/replace-question.h"
#include "engine/publish/exchange/tiled-origin.h"
#include "formats/text/error.h"
#include "formats/text/paths.h"

typedef enum { FOR_PREVIEW, FOR_WRITING, FOR_BROWSING } Purpose;

G_DECLARE_FINAL_TYPE(LwExportDialog, lw_export_dialog, LW, EXPORT_DIALOG, AdwWindow)

struct _LwExportDialog {
  AdwWindow parent_instance;
  LwExportSubject *subject;
  GPtrArray *targets;
  guint current;          /* the level on show in the tab */
  LwJob *job;             /* works out the latest plan; NULL once the dialog is closed */
  LwExportPlan *to_write; /* while a question about it is open */
  Purpose purpose;        /* of the plan that the job is working out, or did last */
  gboolean faulty;        /* the preview shows errors */
  gboolean asked_early;   /* Export was pressed before the preview was there */

  AdwWindowTitle *title;
  GtkButton *export;
  GtkListBox *target_list;
  GtkWidget *picker;
  AdwExpanderRow *picked;
  GtkLabel *picked_summary;
  GtkBox *levels;
  GtkCheckButton *as_pack;
  LwExportOptions *options;
  GtkWidget *browse;
  AdwBin *report;
};

G_DEFINE_FINAL_TYPE(LwExportDialog, lw_export_dialog, ADW_TYPE_WINDOW)

static gboolean is_previewing(LwExportDialog *self) {
  return self->purpose == FOR_PREVIEW && self->job && lw_job_is_pending(self->job);
}

static LwExportPlan *new_plan(LwExportDialog *self) {
  int row = gtk_list_box_row_get_index(gtk_list_box_get_selected_row(self->target_list));
  LwExportPlan *plan = lw_export_plan_new(self->subject, self->targets->pdata[row]);
  for (GtkWidget *check = gtk_widget_get_first_child(GTK_WIDGET(self->levels)); check;
       check = gtk_widget_get_next_sibling(check))
    if (gtk_check_button_get_active(GTK_CHECK_BUTTON(check)))
      g_array_append_val(plan->levels, g_array_index(self->subject->levels, LwFiledLevel,
                                                     lw_widget_get_index(check)));
  plan->as_pack = gtk_widget_get_visible(GTK_WIDGET(self->as_pack)) &&
                  gtk_check_button_get_active(self->as_pack);
  lw_export_options_apply(self->options, plan);
  return plan;
}

/* The dialog stays, so that another name can be tried. */
static void show_failure(LwExportDialog *self, const char *path, const GError *error) {
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *text = lw_error_describe(error, name);
  GtkBox *page = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  lw_report_add_row(lw_report_add_list(page, _("Could Not Export")),
                    lw_severity_icon(LW_SEVERITY_ERROR), text, NULL, NULL);
  adw_bin_set_child(self->report, GTK_WIDGET(page));
}

static void write_out(gpointer data, const char *answer) {
  LwExportDialog *self = data;
  g_autoptr(LwExportPlan) plan = g_steal_pointer(&self->to_write);
  g_autoptr(GError) error = NULL;
  if (!plan || g_strcmp0(answer, "cancel") == 0)
    return;
  if (!lw_outputs_write(lw_export_plan_get_outputs(plan), LW_CONSENT_ALL, &error)) {
    show_failure(self, plan->output, error);
    return;
  }

  lw_export_subject_remember_target(self->subject, plan->target);
  g_autofree char *name = g_filename_display_basename(plan->output);
  g_autofree char *message = g_strdup_printf(_("Exported to “%s”"), name);
  if (lw_export_plan_makes_own_format(plan))
    lw_application_open(LW_APPLICATION_DEFAULT, plan->output);
  lw_application_toast(LW_APPLICATION_DEFAULT, message);
  gtk_window_close(GTK_WINDOW(self));
}

static void ask_to_write(LwExportDialog *self, LwExportPlan *plan) {
  gtk_widget_set_sensitive(GTK_WIDGET(self->export), TRUE);
  if (!plan->error &&
      lw_project_find(lw_application_get_project(LW_APPLICATION_DEFAULT), plan->output))
    lw_fail(&plan->error, LW_ERROR_UNWRITABLE,
            _("That file is open in a tab; close it there first"));
  if (!plan->error && plan->conversion && plan->conversion->misses_original)
    lw_fail_for_missing_original(&plan->error);
  if (plan->error) {
    show_failure(self, plan->output, plan->error);
    return;
  }
  self->to_write = g_rc_box_acquire(plan);
  lw_ask_to_replace(GTK_WIDGET(self), lw_export_plan_get_outputs(self->to_write), LW_CONSENT_NAMED,
                    write_out, self);
}

static void on_file_chosen(gpointer data, const char *path) {
  LwExportDialog *self = data;
  if (!path || !self->job)
    return;
  LwExportPlan *plan = new_plan(self);
  plan->output = g_strdup(path);
  self->purpose = FOR_WRITING;
  gtk_widget_set_sensitive(GTK_WIDGET(self->export), FALSE);
  lw_job_start(self->job, plan);
}

static void choose_file(LwExportDialog *self) {
  self->asked_early = is_previewing(self);
  if (is_previewing(self))
    return;
  g_autoptr(LwExportPlan) plan = new_plan(self);
  g_autofree char *name = lw_export_plan_suggest_name(plan);
  g_autofree char *near = lw_find_visible_neighbour(self->subject->path);
  lw_choose_file_to_save(GTK_WIDGET(self), _("Export As"), near, name, on_file_chosen, self);
}

static void show_preview(LwExportDialog *self, LwExportPlan *plan) {
  gtk_widget_set_sensitive(self->browse, !plan->error);
  adw_bin_set_child(self->report, lw_export_report_new(plan));
  gtk_widget_set_sensitive(GTK_WIDGET(self->report), TRUE);
  self->faulty = lw_review_count(lw_export_plan_get_review(plan), LW_SEVERITY_ERROR) > 0;
  GtkWidget *button = GTK_WIDGET(self->export);
  gtk_button_set_label(self->export, self->faulty ? _("_Export Anyway…") : _("_Export…"));
  lw_widget_set_style(button, "destructive-action", self->faulty);
  lw_widget_set_style(button, "suggested-action", !self->faulty);
  gtk_widget_set_sensitive(button, !plan->error);
  /* Errors are overridden only by someone who has seen them, and never by Enter out of habit. */
  gtk_window_set_default_widget(GTK_WINDOW(self), self->faulty ? NULL : button);
  if (self->asked_early && !self->faulty && !plan->error)
    choose_file(self);
  self->asked_early = FALSE;
}

/* The page goes to the cache, so that trying it leaves nothing among the author's files. */
static void browse(LwExportDialog *self) {
  LwExportPlan *plan = new_plan(self);
  plan->choices.as_zip = FALSE;
  g_autofree char *name = lw_export_plan_suggest_name(plan);
  plan->output = g_build_filename(g_get_user_cache_dir(), "levelwright", "pages", name, NULL);
  self->purpose = FOR_BROWSING;
  lw_job_start(self->job, plan);
}

static void open_page(LwExportDialog *self, LwExportPlan *plan) {
  show_preview(self, plan);
  if (plan->error)
    return;

  g_autofree char *folder = g_path_get_dirname(plan->output);
  g_mkdir_with_parents(folder, 0700);
  g_autoptr(GError) error = NULL;
  g_autofree char *uri = g_filename_to_uri(plan->output, NULL, NULL);
  g_autoptr(GdkAppLaunchContext) context =
      gdk_display_get_app_launch_context(gtk_widget_get_display(GTK_WIDGET(self)));
  if (!lw_outputs_write(lw_export_plan_get_outputs(plan), LW_CONSENT_ALL, &error) ||
      !g_app_info_launch_default_for_uri(uri, G_APP_LAUNCH_CONTEXT(context), &error))
    show_failure(self, plan->output, error);
}

static void on_worked_out(gpointer owner, gpointer plan) {
  LwExportDialog *self = owner;
  if (self->purpose == FOR_PREVIEW)
    show_preview(self, plan);
  else if (self->purpose == FOR_WRITING)
    ask_to_write(self, plan);
  else
    open_page(self, plan);
}

static const LwJobKind plan_job = {lw_export_plan_work_out, on_worked_out,
                                   .free = (GDestroyNotify)lw_export_plan_unref};

static void summarise_picks(LwExportDialog *self) {
  guint offered = 0;
  guint picked = 0;
  const char *last = NULL;
  for (GtkWidget *check = gtk_widget_get_first_child(GTK_WIDGET(self->levels)); check;
       check = gtk_widget_get_next_sibling(check), offered++)
    if (gtk_check_button_get_active(GTK_CHECK_BUTTON(check))) {
      last = self->subject->labels->pdata[offered];
      picked++;
    }
  g_autofree char *tally = g_strdup_printf(_("%u of %u"), picked, offered);
  gtk_label_set_text(self->picked_summary, picked == 1 ? last : tally);
}

static void preview(LwExportDialog *self) {
  if (!self->job)
    return;
  summarise_picks(self);
  LwExportPlan *plan = new_plan(self);
  g_autofree char *name = lw_export_plan_suggest_name(plan);
  g_autofree char *folder = g_path_get_dirname(self->subject->path ? self->subject->path : "");
  plan->output = lw_path_join(folder, name);
  plan->is_preview = TRUE;
  self->purpose = FOR_PREVIEW;
  gtk_widget_set_sensitive(GTK_WIDGET(self->report), FALSE);
  lw_job_start(self->job, plan);
}

static void offer_levels(LwExportDialog *self, const LwTarget *target) {
  for (GtkWidget *old; (old = gtk_widget_get_first_child(GTK_WIDGET(self->levels)));)
    gtk_box_remove(self->levels, old);
  gboolean packs = target->takes_many && lw_export_subject_is_in(self->subject, target);
  guint count = target == &lw_bundle_target ? 0
                : packs                     ? self->subject->levels->len
                                            : self->subject->own_levels;
  GtkWidget *previous = NULL;
  for (guint i = 0; i < count; i++) {
    const char *label = self->subject->labels->pdata[i];
    GtkWidget *text = GTK_WIDGET(lw_label_new(label, NULL));
    gtk_widget_set_margin_start(text, 6);
    gboolean is_ticked = i == self->current ||
                         (target->takes_many && (!packs || self->subject->is_selection)) ||
                         (target->takes_all && i < self->subject->own_levels);
    GtkWidget *check =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "child", text, "group",
                     target->takes_many ? NULL : previous, "active", is_ticked, NULL);
    lw_widget_set_name(check, label);
    lw_widget_set_index(check, (int)i);
    g_signal_connect_swapped(check, "toggled", G_CALLBACK(preview), self);
    gtk_box_append(self->levels, check);
    previous = check;
  }
  gtk_widget_set_visible(self->picker, count > 1);
  /* Picking is the whole of making a pack; elsewhere the preview needs the room. */
  adw_expander_row_set_expanded(self->picked, packs);
  gtk_widget_set_visible(GTK_WIDGET(self->as_pack), packs && !target->takes_all);
}

static void on_target_selected(LwExportDialog *self, GtkListBoxRow *row) {
  if (!row || !self->job)
    return;
  const LwTarget *target = self->targets->pdata[gtk_list_box_row_get_index(row)];
  offer_levels(self, target);
  gtk_widget_set_visible(self->browse, target == &lw_web_target);

  /* An animation takes a while, during which another target's report would mislead. */
  if (target == &lw_gif_target)
    adw_bin_set_child(self->report, g_object_new(GTK_TYPE_SPINNER, "spinning", TRUE, NULL));
  preview(self);
}

static void on_target_activated(LwExportDialog *self) {
  if (is_previewing(self) || (!self->faulty && gtk_widget_get_sensitive(GTK_WIDGET(self->export))))
    choose_file(self);
}

static GtkWidget *new_target_row(const LwTarget *target) {
  return g_object_new(ADW_TYPE_ACTION_ROW, "title", _(target->title), "subtitle",
                      _(target->summary), "activatable", TRUE, NULL);
}

static void head_row(GtkListBoxRow *row, GtkListBoxRow *before, gpointer data) {
  LwExportDialog *self = data;
  gpointer *target = &self->targets->pdata[gtk_list_box_row_get_index(row)];
  if (lw_export_subject_needs_pick(self->subject, target[0]) &&
      !(before && lw_export_subject_needs_pick(self->subject, target[-1])))
    gtk_list_box_row_set_header(row, lw_label_new(_("One Level"), "pane-heading"));
}

static void stop(GtkWidget *widget) {
  LwExportDialog *self = LW_EXPORT_DIALOG(widget);
  g_clear_pointer(&self->job, lw_job_free);
  g_clear_pointer(&self->to_write, lw_export_plan_unref);
}

static void finalize(GObject *object) {
  LwExportDialog *self = LW_EXPORT_DIALOG(object);
  lw_export_subject_unref(self->subject);
  g_ptr_array_unref(self->targets);
  G_OBJECT_CLASS(lw_export_dialog_parent_class)->finalize(object);
}

static void lw_export_dialog_class_init(LwExportDialogClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
  g_type_ensure(LW_TYPE_EXPORT_OPTIONS);
  gtk_widget_class_set_template_from_resource(widget, LW_RESOURCES "/ui/export.ui");
  gtk_widget_class_bind_template_child(widget, LwExportDialog, title);
  gtk_widget_class_bind_template_child(widget, LwExportDialog, export);
  gtk_widget_class_bind_template_child(widget, LwExportDialog, target_list);
  gtk_widget_class_bind_template_child(widget, LwExportDialog, picker);
  gtk_widget_class_bind_template_child(widget, LwExportDialog, picked);
  gtk_widget_class_bind_template_child(widget, LwExportDialog, picked_summary);
  gtk_widget_class_bind_template_child(widget, LwExportDialog, levels);
  gtk_widget_class_bind_template_child(widget, LwExportDialog, as_pack);
  gtk_widget_class_bind_template_child(widget, LwExportDialog, options);
  gtk_widget_class_bind_template_child(widget, LwExportDialog, browse);
  gtk_widget_class_bind_template_child(widget, LwExportDialog, report);
  gtk_widget_class_bind_template_callback(widget, browse);
  gtk_widget_class_bind_template_callback(widget, choose_file);
  gtk_widget_class_bind_template_callback(widget, on_target_activated);
  gtk_widget_class_bind_template_callback(widget, on_target_selected);
  gtk_widget_class_bind_template_callback(widget, preview);
  gtk_widget_class_bind_template_callback(widget, stop);
}

static void lw_export_dialog_init(LwExportDialog *self) {
  self->job = lw_job_new(&plan_job, self);
  gtk_widget_init_template(GTK_WIDGET(self));
  lw_list_make_one_stop(self->target_list);
  lw_set_spoken_name(self->picked, _("Levels"));
}

void lw_show_export_dialog(GtkWindow *window, LwExportSubject *subject, guint current) {
  LwExportDialog *self = g_object_new(lw_export_dialog_get_type(), "transient-for", window, NULL);
  self->subject = subject;
  self->current = current;
  self->targets = lw_export_subject_list_targets(subject);
  adw_window_title_set_subtitle(self->title, subject->name);
  for (guint i = 0; i < self->targets->len; i++)
    gtk_list_box_append(self->target_list, new_target_row(self->targets->pdata[i]));
  gtk_list_box_set_header_func(self->target_list, head_row, self, NULL);

  guint last_used = lw_export_subject_find_last_target(subject, self->targets);
  GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->target_list, (int)last_used);
  lw_list_box_show_selected(self->target_list, row);
  gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(row));
  gtk_window_present(GTK_WINDOW(self));
}
