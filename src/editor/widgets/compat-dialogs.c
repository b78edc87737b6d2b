/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Questions, the preferences and the About dialog. Libadwaita can draw them inside their window
 * since 1.5, but only since 1.7 do they keep keys from that window's shortcuts. Before that they
 * are windows. */
#include <glib/gi18n.h>

#include "config.h"
#include "editor/widgets/compat-reply.h"

#define PAGED_HEIGHT 540

/* The build pins the oldest API, and whatever is newer counts as deprecated. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

/* The two kinds of dialog have the same methods, properties and signals. */
#if ADW_CHECK_VERSION(1, 7, 0)

#define TYPE_QUESTION ADW_TYPE_ALERT_DIALOG
#define TYPE_ABOUT ADW_TYPE_ABOUT_DIALOG
#define TYPE_PAGED ADW_TYPE_PREFERENCES_DIALOG
#define HEIGHT_PROPERTY "content-height"
#define TICKS_BEFORE_OPENING 2
#define QUESTION(method) adw_alert_dialog_##method

static void present(gpointer dialog, GtkWidget *parent) {
  GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(parent));
  adw_dialog_present(dialog, window);

  /* The dialog counts ticks of the frame clock before it opens and takes the focus, and keys that
   * are typed ahead would be lost meanwhile. So it gets those ticks at once. */
  GdkFrameClock *clock = gtk_widget_get_frame_clock(window);
  for (int i = 0; clock && i < TICKS_BEFORE_OPENING; i++)
    g_signal_emit_by_name(clock, "update");
}

static void set_focus(gpointer dialog, GtkWidget *widget) {
  adw_dialog_set_focus(dialog, widget);
}

#else

#define TYPE_QUESTION ADW_TYPE_MESSAGE_DIALOG
#define TYPE_ABOUT ADW_TYPE_ABOUT_WINDOW
#define TYPE_PAGED ADW_TYPE_PREFERENCES_WINDOW
#define HEIGHT_PROPERTY "default-height"
#define QUESTION(method) adw_message_dialog_##method

static void present(gpointer dialog, GtkWidget *parent) {
  gtk_window_set_transient_for(dialog, GTK_WINDOW(gtk_widget_get_root(parent)));
  gtk_window_set_destroy_with_parent(dialog, TRUE);
  gtk_window_present(dialog);
}

static void set_focus(gpointer dialog, GtkWidget *widget) {
  gtk_window_set_focus(dialog, widget);
}

#endif

static void on_response(gpointer dialog, const char *response, LwAsker *asker) {
  lw_asker_reply_soon(asker, response);
}

void lw_ask(GtkWidget *parent, const char *heading, const char *body, GtkWidget *extra,
            const LwAnswer *answers, LwAnswered answered, gpointer object) {
  gpointer dialog = g_object_new(TYPE_QUESTION, "heading", heading, "title", heading, "body",
                                 body ? body : "", "close-response", answers->id, NULL);
  for (; answers->id; answers++) {
    QUESTION(add_response)(dialog, answers->id, answers->label);
    QUESTION(set_response_appearance)(dialog, answers->id, answers->appearance);
  }

  /* Enter out of habit must not destroy anything. */
  if (answers[-1].appearance != ADW_RESPONSE_DESTRUCTIVE)
    QUESTION(set_default_response)(dialog, answers[-1].id);
  QUESTION(set_extra_child)(dialog, extra);

  LwAsker *asker = lw_asker_new(answered, object);
  g_object_set_data_full(dialog, "lw-asker", asker, (GDestroyNotify)lw_asker_free);
  g_signal_connect(dialog, "response", G_CALLBACK(on_response), asker);
  present(dialog, parent);
}

static gpointer question_of(GtkWidget *part) {
  return gtk_widget_get_ancestor(part, TYPE_QUESTION);
}

void lw_question_set_body(GtkWidget *part, const char *body) {
  QUESTION(set_body)(question_of(part), body);
}

void lw_question_change_answer(GtkWidget *part, const LwAnswer *answer) {
  QUESTION(set_response_label)(question_of(part), answer->id, answer->label);
  QUESTION(set_response_appearance)(question_of(part), answer->id, answer->appearance);
}

gboolean lw_question_allows(GtkWidget *part, const char *id) {
  return QUESTION(get_response_enabled)(question_of(part), id);
}

void lw_question_allow(GtkWidget *part, const char *id, gboolean allowed) {
  QUESTION(set_response_enabled)(question_of(part), id, allowed);
}

void lw_question_focus_default(GtkWidget *part) {
  g_autoptr(GtkWidget) button = NULL;
  g_object_get(question_of(part), "default-widget", &button, NULL);
  set_focus(question_of(part), button);
}

void lw_show_about(GtkWidget *parent) {
  present(g_object_new(TYPE_ABOUT, "application-name", "Levelwright", "application-icon", LW_APP_ID,
                       "version", LW_VERSION, "comments", _("Draw, check and playtest game levels"),
                       "developer-name", _("The Levelwright developers"), "license-type",
                       GTK_LICENSE_GPL_3_0, NULL),
          parent);
}

GType lw_paged_dialog_get_type(void) {
  return TYPE_PAGED;
}

void lw_paged_dialog_present(LwPagedDialog *dialog, GtkWidget *parent) {
  g_object_set(dialog, HEIGHT_PROPERTY, PAGED_HEIGHT, NULL);
  present(dialog, parent);
}

G_GNUC_END_IGNORE_DEPRECATIONS
