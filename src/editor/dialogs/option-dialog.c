/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/dialogs/option-dialog.h"

#include <glib/gi18n.h>

#include "editor/app/application.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/parts.h"
#include "engine/catalogue/catalogue.h"
#include "engine/project/artwork-lookup.h"

#define FORM_KEY "lw-option-form"

typedef struct {
  LwChosen *chosen;
  GPtrArray *options; /* The LwProperty behind each entry of `option`. */
  GtkDropDown *option;
  GtkLabel *help;
  AdwBin *control;
  GtkWidget *value; /* A reference, since the answer comes after the dialog has gone. */
  const LwProperty *shown;
  GStrv sets; /* The name behind each entry of the list of artwork, but the first. */
} Form;

gboolean lw_format_has_plain_options(const LwFormat *format) {
  g_autoptr(GPtrArray) options = lw_list_shared_options(format);
  return options->len > 0;
}

static GtkWidget *new_set_list(Form *form) {
  const LwChosenFile *first = lw_chosen_get(form->chosen, 0);
  if (!form->sets)
    form->sets = lw_artwork_names_at_home(lw_kind_for_format(first->format),
                                          (LwLevelHome){first->path, first->adventure});

  GtkStringList *names = gtk_string_list_new((const char *[]){_("The Game’s Own"), NULL});
  gtk_string_list_splice(names, 1, 0, (const char *const *)form->sets);
  return gtk_drop_down_new(G_LIST_MODEL(names), NULL);
}

static GtkWidget *new_control(Form *form, const LwProperty *option) {
  const char *fallback = option->fallback ? option->fallback : "";
  if (g_str_equal(option->key, LW_ARTWORK_OPTION))
    return new_set_list(form);
  if (option->type == LW_PROPERTY_BOOLEAN)
    return g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _(option->title), "active",
                        g_str_equal(fallback, "true"), NULL);
  if (option->type == LW_PROPERTY_TEXT)
    return g_object_new(GTK_TYPE_ENTRY, "text", fallback, "activates-default", TRUE, NULL);

  GtkWidget *spin = gtk_spin_button_new_with_range(option->min, option->max, 1);
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), g_ascii_strtod(fallback, NULL));
  return spin;
}

static void show_option(Form *form) {
  form->shown = form->options->pdata[gtk_drop_down_get_selected(form->option)];
  g_set_object(&form->value, new_control(form, form->shown));
  adw_bin_set_child(form->control, form->value);
  gtk_label_set_label(form->help, form->shown->help ? _(form->shown->help) : "");

  lw_set_spoken_name(form->value, _(form->shown->title));
  if (GTK_IS_DROP_DOWN(form->value))
    lw_drop_down_share_name(form->value);
}

static char *read_value(const Form *form) {
  if (GTK_IS_DROP_DOWN(form->value)) {
    guint place = gtk_drop_down_get_selected(GTK_DROP_DOWN(form->value));
    return g_strdup(place > 0 ? form->sets[place - 1] : "");
  }
  if (GTK_IS_CHECK_BUTTON(form->value))
    return g_strdup(gtk_check_button_get_active(GTK_CHECK_BUTTON(form->value)) ? "true" : "false");
  return g_strdup(gtk_editable_get_text(GTK_EDITABLE(form->value)));
}

static void on_answered(gpointer box, const char *answer) {
  const Form *form = g_object_get_data(box, FORM_KEY);
  if (g_str_equal(answer, "cancel"))
    return;

  g_autofree char *text = read_value(form);
  g_autofree char *news = g_strdup_printf(_("“%s” has been set"), _(form->shown->title));
  g_autoptr(GError) error = NULL;
  if (lw_chosen_set_option(form->chosen, form->shown, text, &error))
    lw_application_toast(LW_APPLICATION_DEFAULT, news);
  else
    lw_application_inform(LW_APPLICATION_DEFAULT, _("No level was changed"), error->message);
}

static void free_form(gpointer data) {
  Form *form = data;
  lw_chosen_free(form->chosen);
  g_ptr_array_unref(form->options);
  g_object_unref(form->value);
  g_strfreev(form->sets);
  g_free(form);
}

static void list_options(Form *form) {
  GtkStringList *titles = gtk_string_list_new(NULL);
  form->options = lw_list_shared_options(lw_chosen_get(form->chosen, 0)->format);
  for (guint i = 0; i < form->options->len; i++)
    gtk_string_list_append(titles, _(((const LwProperty *)form->options->pdata[i])->title));

  form->option = GTK_DROP_DOWN(gtk_drop_down_new(G_LIST_MODEL(titles), NULL));
  lw_set_spoken_name(form->option, _("Option"));
  lw_drop_down_share_name(GTK_WIDGET(form->option));
}

static char *describe_reach(const LwChosen *chosen) {
  guint count = chosen->indices ? chosen->indices->len : chosen->files->len;
  if (chosen->indices)
    return g_strdup_printf(ngettext("For %u selected level", "For %u selected levels", count),
                           count);
  return g_strdup_printf(ngettext("For every level in %u selected file",
                                  "For every level in %u selected files", count),
                         count);
}

void lw_ask_for_option(GtkWidget *parent, LwChosen *chosen) {
  Form *form = g_new0(Form, 1);
  form->chosen = chosen;
  list_options(form);
  form->control = ADW_BIN(adw_bin_new());
  form->help = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "max-width-chars", 40, "xalign", 0.0,
                            "css-classes", (const char *[]){"caption", "dim-label", NULL}, NULL);
  show_option(form);
  g_signal_connect_swapped(form->option, "notify::selected", G_CALLBACK(show_option), form);

  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 9));
  gtk_box_append(box, GTK_WIDGET(form->option));
  gtk_box_append(box, GTK_WIDGET(form->control));
  gtk_box_append(box, GTK_WIDGET(form->help));
  g_object_set_data_full(G_OBJECT(box), FORM_KEY, form, free_form);

  g_autofree char *body = describe_reach(chosen);
  const LwAnswer answers[] = {
      {"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
      {"set", _("_Set"), ADW_RESPONSE_SUGGESTED},
      {NULL},
  };
  lw_ask(parent, _("Set an Option"), body, GTK_WIDGET(box), answers, on_answered, box);
}
