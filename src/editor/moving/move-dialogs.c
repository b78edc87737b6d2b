/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A move is planned afresh after every question, since the files may have changed meanwhile. */
#include "editor/moving/move-dialogs.h"

#include <glib/gi18n.h>

#include "editor/app/application.h"
#include "editor/app/library.h"
#include "editor/project/batches.h"
#include "editor/project/move-batch.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/parts.h"
#include "engine/catalogue/catalogue.h"
#include "formats/text/paths.h"

#define MOST_LINES 5

/* A move under way, which the dialogs hold. */
#define LW_TYPE_MOVE_TASK (lw_move_task_get_type())
G_DECLARE_FINAL_TYPE(LwMoveTask, lw_move_task, LW, MOVE_TASK, GObject)

struct _LwMoveTask {
  GObject parent_instance;
  GtkWidget *window;
  LwDocument *origin;
  GStrv from;
  GStrv to;
  LwMovePlanFunc *make_plan;

  /* Only while a name is asked for. */
  GtkEditable *name;
  GtkWidget *folder_button;
  char *folder;
};

G_DEFINE_FINAL_TYPE(LwMoveTask, lw_move_task, G_TYPE_OBJECT)

static void finalize(GObject *object) {
  LwMoveTask *self = LW_MOVE_TASK(object);
  g_object_unref(self->window);
  g_clear_object(&self->origin);
  g_strfreev(self->from);
  g_strfreev(self->to);
  g_clear_object(&self->name);
  g_clear_object(&self->folder_button);
  g_free(self->folder);
  G_OBJECT_CLASS(lw_move_task_parent_class)->finalize(object);
}

static void lw_move_task_class_init(LwMoveTaskClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
}

static void lw_move_task_init(LwMoveTask *self) {
  self->make_plan = lw_move_plan_new;
}

static LwMoveTask *new_move(GtkWidget *parent, const char *const *paths, LwDocument *origin) {
  LwMoveTask *self = g_object_new(LW_TYPE_MOVE_TASK, NULL);
  self->window = g_object_ref(GTK_WIDGET(gtk_widget_get_root(parent)));
  g_set_object(&self->origin, origin);
  self->from = g_strdupv((char **)paths);
  self->to = g_strdupv((char **)paths);
  return self;
}

static LwProject *get_project(void) {
  return lw_application_get_project(LW_APPLICATION_DEFAULT);
}

/* The files that were used lately may lie anywhere, and still name the moved ones. */
static LwMovePlan *plan_move(const LwMoveTask *self, GError **error) {
  g_auto(GStrv) recent = lw_list_recent_files();
  LwMoveRequest request = {(const char *const *)self->from, (const char *const *)self->to,
                           .also_in = (const char *const *)recent};
  return lw_project_plan_move(get_project(), self->make_plan, request, error);
}

/* The first few of @lines. */
static char *join_lines(const GPtrArray *lines, const char *separator) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < MIN(lines->len, MOST_LINES); i++)
    g_string_append_printf(text, "%s%s", i ? separator : "", (const char *)lines->pdata[i]);

  int more = (int)lines->len - MOST_LINES;
  if (more > 0)
    g_string_append_printf(g_string_append(text, separator),
                           ngettext("And %d more", "And %d more", more), more);
  return g_string_free(text, FALSE);
}

static char *name_step(const LwMoveTask *self) {
  guint count = g_strv_length(self->from);
  g_autofree char *old_name = g_filename_display_basename(self->from[0]);
  g_autofree char *new_name = g_filename_display_basename(self->to[0]);
  if (self->make_plan != lw_move_plan_new)
    return g_strdup_printf(_("List %s in Place of %s"), new_name, old_name);
  if (count > 1)
    return g_strdup_printf(ngettext("Move %u File", "Move %u Files", count), count);
  if (g_str_equal(old_name, new_name))
    return g_strdup_printf(_("Move %s"), old_name);
  return g_strdup_printf(_("Rename %s to %s"), old_name, new_name);
}

static char *describe_outcome(const LwMovePlan *plan) {
  guint count = plan->followers->len;
  if (count == 0)
    return g_strdup(_("Done; no other file had to change"));
  if (count > 1)
    return g_strdup_printf(
        ngettext("Done; %u file was updated", "Done; %u files were updated", count), count);

  const LwFollower *follower = plan->followers->pdata[0];
  g_autofree char *path = lw_move_plan_locate(plan, follower->path);
  g_autofree char *name = g_filename_display_basename(path);
  return g_strdup_printf(_("Done; %s was updated"), name);
}

static gboolean carry_out(const LwMoveTask *self, const LwMovePlan *plan, GError **error) {
  g_autofree char *name = name_step(self);
  LwBatch *batch = lw_batch_new_for_move(get_project(), name, plan);
  if (!lw_batches_apply(lw_batches_of(get_project()), batch, self->origin, error))
    return FALSE;

  g_autofree char *outcome = describe_outcome(plan);
  lw_application_toast(LW_APPLICATION_DEFAULT, outcome);
  return TRUE;
}

static void tell_of_failure(const GError *error) {
  lw_application_inform(LW_APPLICATION_DEFAULT, _("No file was changed"), error->message);
}

static void on_confirmed(gpointer move, const char *answer) {
  if (g_str_equal(answer, "cancel"))
    return;
  g_autoptr(GError) error = NULL;
  g_autoptr(LwMovePlan) plan = plan_move(move, &error);
  if (!plan || !carry_out(move, plan, &error))
    tell_of_failure(error);
}

/* Makes the move, or asks first if it would break something. */
static gboolean start(LwMoveTask *self, GError **error) {
  g_autoptr(LwMovePlan) plan = plan_move(self, error);
  if (!plan || plan->breaks->len == 0)
    return plan && carry_out(self, plan, error);

  g_autofree char *body = join_lines(plan->breaks, "\n\n");
  const LwAnswer answers[] = {{"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
                              {"move", _("_Move Anyway"), ADW_RESPONSE_DESTRUCTIVE},
                              {NULL}};
  lw_ask(self->window, _("Some Files Cannot Be Updated"), body, NULL, answers, on_confirmed, self);
  return TRUE;
}

/* One file, with a name and a folder. */

static void ask_for_name(LwMoveTask *self, const char *name, const char *complaint);

/* A name may have folders in front of it. It gets the old extension back if it has no game's. */
static char *complete_path(const LwMoveTask *self, const char *typed) {
  const LwFormat *format = lw_format_for_name(self->from[0]);
  gboolean needs_extension =
      format && !lw_format_for_name(typed) && !g_file_test(self->from[0], G_FILE_TEST_IS_DIR);
  g_autofree char *old_name = g_path_get_basename(self->from[0]);
  g_autofree char *name = g_str_has_suffix(typed, "/")
                              ? g_strconcat(typed, old_name, NULL)
                              : g_strconcat(typed, needs_extension ? format->extension : "", NULL);
  return g_canonicalize_filename(name, self->folder);
}

static void on_named(gpointer move, const char *answer) {
  LwMoveTask *self = move;
  g_autofree char *typed = g_strstrip(g_strdup(gtk_editable_get_text(self->name)));
  if (g_str_equal(answer, "cancel") || !*typed)
    return;

  g_free(self->to[0]);
  self->to[0] = complete_path(self, typed);
  g_autoptr(GError) error = NULL;
  if (!g_str_equal(self->from[0], self->to[0]) && !start(self, &error))
    ask_for_name(self, typed, error->message);
}

static void show_folder(LwMoveTask *self) {
  g_autofree char *inside = g_build_filename(self->folder, "file", NULL);
  g_autofree char *shown = lw_describe_folder(inside);
  GtkLabel *label = GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->folder_button)));
  gtk_label_set_label(label, shown);
}

static void on_folder_chosen(gpointer move, const char *folder) {
  LwMoveTask *self = move;
  if (!folder)
    return;
  g_free(self->folder);
  self->folder = g_strdup(folder);
  show_folder(self);
}

static void choose_folder(LwMoveTask *self) {
  g_autofree char *inside = g_build_filename(self->folder, "file", NULL);
  lw_choose_folder(self->folder_button, _("Move to a Folder"), inside, on_folder_chosen, self);
}

static void add_row(GtkGrid *form, int row, const char *title, GtkWidget *control) {
  GtkWidget *label = gtk_label_new_with_mnemonic(title);
  gtk_label_set_xalign(GTK_LABEL(label), 0);
  gtk_label_set_mnemonic_widget(GTK_LABEL(label), control);
  gtk_widget_set_hexpand(control, TRUE);
  gtk_grid_attach(form, label, 0, row, 1, 1);
  gtk_grid_attach(form, control, 1, row, 1, 1);
}

static GtkWidget *make_form(LwMoveTask *self, const char *name) {
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", name, "activates-default", TRUE, NULL);

  g_set_object(&self->name, GTK_EDITABLE(entry));

  GtkWidget *place = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize",
                                  PANGO_ELLIPSIZE_START, "max-width-chars", 24, NULL);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", place, NULL);
  lw_widget_set_name(button, _("Choose Another Folder"));
  g_signal_connect_object(button, "clicked", G_CALLBACK(choose_folder), self, G_CONNECT_SWAPPED);
  g_set_object(&self->folder_button, button);
  show_folder(self);

  GtkGrid *form = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
  add_row(form, 0, _("_Name"), entry);
  add_row(form, 1, _("_Folder"), button);
  return GTK_WIDGET(form);
}

static void ask_for_name(LwMoveTask *self, const char *name, const char *complaint) {
  const LwAnswer answers[] = {{"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
                              {"apply", _("_Apply"), ADW_RESPONSE_SUGGESTED},
                              {NULL}};
  lw_ask(self->window, _("Rename or Move"),
         complaint ? complaint : _("The files that use it are updated too."), make_form(self, name),
         answers, on_named, self);

  const char *extension = lw_format_for_name(name) ? strrchr(name, '.') : NULL;
  gtk_widget_grab_focus(GTK_WIDGET(self->name));
  gtk_editable_select_region(self->name, 0,
                             extension ? (int)g_utf8_pointer_to_offset(name, extension) : -1);
}

void lw_ask_to_rename(GtkWidget *parent, const char *path, LwDocument *origin) {
  g_autofree char *absolute = g_canonicalize_filename(path, NULL);
  g_autofree char *name = g_filename_display_basename(absolute);
  g_autoptr(LwMoveTask) self = new_move(parent, (const char *[]){absolute, NULL}, origin);
  self->folder = g_path_get_dirname(absolute);
  ask_for_name(self, name, NULL);
}

/* Several files, into one folder. */

static void on_destination_chosen(gpointer move, const char *folder) {
  LwMoveTask *self = move;
  g_autoptr(GStrvBuilder) from = g_strv_builder_new();
  g_autoptr(GStrvBuilder) to = g_strv_builder_new();
  for (char **path = self->from; folder && *path; path++) {
    g_autofree char *name = g_path_get_basename(*path);
    g_autofree char *old_folder = g_path_get_dirname(*path);
    g_autofree char *destination = g_build_filename(folder, name, NULL);
    if (lw_paths_meet(old_folder, folder))
      continue;
    g_strv_builder_add(from, *path);
    g_strv_builder_add(to, destination);
  }

  g_strfreev(self->from);
  g_strfreev(self->to);
  self->from = g_strv_builder_end(from);
  self->to = g_strv_builder_end(to);
  g_autoptr(GError) error = NULL;
  if (self->from[0] && !start(self, &error))
    tell_of_failure(error);
}

void lw_ask_to_move(GtkWidget *parent, const char *const *paths, LwDocument *origin) {
  g_autoptr(LwMoveTask) self = new_move(parent, paths, origin);
  lw_choose_folder(parent, _("Move to a Folder"), paths[0], on_destination_chosen, self);
}

/* A level that has been saved under another name. */

void lw_offer_to_relist(GtkWidget *parent, LwDocument *document, const char *old_path) {
  g_autoptr(LwMoveTask) self = new_move(parent, (const char *[]){old_path, NULL}, document);
  self->make_plan = lw_move_plan_new_for_copies;
  g_free(self->to[0]);
  self->to[0] = g_strdup(lw_document_get_path(document));
  g_autoptr(LwMovePlan) plan = plan_move(self, NULL);
  if (!plan || plan->followers->len == 0)
    return;

  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < plan->followers->len; i++)
    g_ptr_array_add(names,
                    g_filename_display_basename(((LwFollower *)plan->followers->pdata[i])->path));
  g_autofree char *adventures = join_lines(names, ", ");
  g_autofree char *old_name = g_filename_display_basename(old_path);
  g_autofree char *body =
      g_strdup_printf(_("The level is now saved as “%s”, but “%s” is still what is listed in %s."),
                      lw_document_get_name(document), old_name, adventures);
  const LwAnswer answers[] = {{"cancel", _("_Keep the Old File"), ADW_RESPONSE_DEFAULT},
                              {"follow", _("List the _New File"), ADW_RESPONSE_SUGGESTED},
                              {NULL}};
  lw_ask(parent,
         ngettext("List the New File in the Adventure?", "List the New File in the Adventures?",
                  names->len),
         body, NULL, answers, on_confirmed, self);
}
