/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/export/add-to-game.h"

#include <glib/gi18n.h>

#include "editor/app/application.h"
#include "editor/project/job.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/loss-list.h"
#include "engine/publish/exchange/exchange.h"

G_DECLARE_FINAL_TYPE(LwAddition, lw_addition, LW, ADDITION, GObject)

struct _LwAddition {
  GObject parent_instance;
  const LwForeignGame *game;
  LwLevelFile *file;
  char *name;
  gboolean is_agreed;

  /* One of these is set, once it has been worked out. */
  LwConversion *conversion;
  GError *error;
};

G_DEFINE_FINAL_TYPE(LwAddition, lw_addition, G_TYPE_OBJECT)

static void work_out(gpointer task, GCancellable *cancellable) {
  LwAddition *self = task;
  g_autoptr(GArray) levels = g_array_new(FALSE, FALSE, sizeof(LwFiledLevel));
  for (guint i = 0; i < lw_level_file_count(self->file); i++) {
    LwFiledLevel filed = lw_level_file_get(self->file, i);
    g_array_append_val(levels, filed);
  }

  LwExchangeRequest request = {.kind = self->file->kind,
                               .levels = (const LwFiledLevel *)levels->data,
                               .n_levels = levels->len,
                               .purpose = LW_DELIVERY_INSTALL,
                               .skips_search = self->is_agreed};
  g_clear_pointer(&self->conversion, lw_conversion_free);
  self->conversion =
      lw_conversion_new(lw_target_for_name(self->game->name), &request, &self->error);
}

static void complain(const LwAddition *self) {
  g_autofree char *title = g_strdup_printf(_("Could not add it to %s"), self->game->title);
  lw_application_complain(LW_APPLICATION_DEFAULT, title, self->name, self->error);
}

/* The player's files are read again, since the game may have written them in the meantime. */
static void on_answered(gpointer data, const char *answer) {
  LwAddition *self = data;
  if (!g_str_equal(answer, "add"))
    return;

  self->is_agreed = TRUE;
  work_out(self, NULL);
  if (self->error || !lw_outputs_write(self->conversion->outputs, LW_CONSENT_NONE, &self->error))
    complain(self);
  else
    lw_application_inform(LW_APPLICATION_DEFAULT, _("Added to your games"),
                          self->conversion->advice);
}

static void ask(LwAddition *self, GtkWindow *window) {
  guint count = lw_level_file_count(self->file);
  g_autofree char *body = g_strdup_printf(
      ngettext("%u level is added. Your own levels, scores and recorded runs stay as "
               "they are.",
               "%u levels are added. Your own levels, scores and recorded runs stay as "
               "they are.",
               count),
      count);

  g_autofree char *heading = g_strdup_printf(_("Add to Your Games in %s?"), self->game->title);
  const LwAnswer answers[] = {{"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
                              {"add", _("_Add"), ADW_RESPONSE_SUGGESTED},
                              {NULL}};
  GtkWidget *losses = lw_loss_list_new(self->conversion->losses);
  lw_ask(GTK_WIDGET(window), heading, body, losses, answers, on_answered, self);

  /* The list would take the focus, and with it Enter. */
  lw_question_focus_default(losses);
}

static void on_worked_out(gpointer application, gpointer task) {
  LwAddition *self = task;
  GtkWindow *window = lw_application_get_window(application);
  if (self->error)
    complain(self);
  else if (self->conversion->outputs->files->len == 0)
    lw_application_inform(application, _("Already among your games"), self->conversion->advice);
  else if (window)
    ask(self, window);
}

static void lw_addition_finalize(GObject *object) {
  LwAddition *self = LW_ADDITION(object);
  g_clear_pointer(&self->conversion, lw_conversion_free);
  g_clear_error(&self->error);
  lw_level_file_free(self->file);
  g_free(self->name);
  G_OBJECT_CLASS(lw_addition_parent_class)->finalize(object);
}

static void lw_addition_class_init(LwAdditionClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_addition_finalize;
}

static void lw_addition_init(LwAddition *self) {
}

void lw_offer_to_add_to_game(const LwForeignGame *game, LwLevelFile *file, const char *name) {
  static const LwJobKind kind = {work_out, on_worked_out, .free = g_object_unref};
  LwAddition *self = g_object_new(lw_addition_get_type(), NULL);
  self->game = game;
  self->file = file;
  self->name = g_strdup(name);

  /* The search for a lost win takes a moment. The job lasts until the next one takes its place. */
  LwJob *job = lw_job_new(&kind, LW_APPLICATION_DEFAULT);
  g_object_set_data_full(G_OBJECT(LW_APPLICATION_DEFAULT), "lw-addition", job,
                         (GDestroyNotify)lw_job_free);
  lw_job_start(job, self);
}
