/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/find/query-form.h"

#include <glib/gi18n.h>

#include "editor/find/pattern-field.h"
#include "editor/find/rule-menu.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"

enum { SOUGHT, REPLACEMENT, N_FIELDS };

struct _LwQueryForm {
  GtkBox parent_instance;
  AdwTabView *tabs;
  LwProjectSearch *search;
  LwPainters *painters;
  LwQuery query;
  const LwFileKind *kind; /* that the pattern was chosen from, or NULL if it is typed afresh */

  GtkWidget *cells_page;
  LwPatternField *patterns[N_FIELDS];
  GtkCheckButton *mirrors;
  GtkWidget *text_page;
  GtkEditable *texts[N_FIELDS];
  GtkCheckButton *matches_case;
};

G_DEFINE_FINAL_TYPE(LwQueryForm, lw_query_form, GTK_TYPE_BOX)

static guint signals[N_FIELDS];

static LwWorkspace *get_workspace(LwQueryForm *self) {
  return lw_tab_get_workspace(lw_tabs_get_front(self->tabs));
}

static LwSampleLevel make_sample(LwQueryForm *self, const LwFileKind *kind, const LwLevel *level,
                                 LwLevelHome home) {
  return (LwSampleLevel){kind, level, lw_painters_get(self->painters, kind, level, home)};
}

/* An LwSampleLevel for each kind, of which that of the level in front is the first. */
static GArray *list_samples(LwQueryForm *self) {
  GArray *samples = g_array_new(FALSE, FALSE, sizeof(LwSampleLevel));
  LwWorkspace *front = get_workspace(self);
  if (front && lw_workspace_level(front)->n_grids > 0) {
    LwSampleLevel sample =
        make_sample(self, front->kind, lw_workspace_level(front), lw_workspace_home(front));
    g_array_append_val(samples, sample);
  }

  const LwResults *results = self->search->results;
  for (guint i = 0; results && i < results->samples->len; i++) {
    const LwLevelFile *file = ((const LwFoundFile *)results->samples->pdata[i])->file;
    LwFiledLevel filed = lw_level_file_get(file, 0);
    LwSampleLevel sample = make_sample(self, file->kind, lw_filed_level(filed), filed.home);
    if (!front || front->kind != file->kind)
      g_array_append_val(samples, sample);
  }
  return samples;
}

/* The sample that the patterns are read by. Its `kind` is NULL if there is none. */
static LwSampleLevel find_sample(LwQueryForm *self) {
  g_autoptr(GArray) samples = list_samples(self);
  for (guint i = 0; i < samples->len; i++)
    if (!self->kind || g_array_index(samples, LwSampleLevel, i).kind == self->kind)
      return g_array_index(samples, LwSampleLevel, i);
  return (LwSampleLevel){0};
}

static char *read_field(LwQueryForm *self, int field) {
  return self->query.is_text ? g_strdup(gtk_editable_get_text(self->texts[field]))
                             : lw_pattern_field_get_text(self->patterns[field]);
}

static void clear_query(LwQueryForm *self) {
  g_free((char *)self->query.sought);
  g_free((char *)self->query.replacement);
}

const LwQuery *lw_query_form_read(LwQueryForm *self) {
  clear_query(self);
  self->query.sought = read_field(self, SOUGHT);
  self->query.replacement = read_field(self, REPLACEMENT);
  self->query.ignores_case = !gtk_check_button_get_active(self->matches_case);
  self->query.mirrors = gtk_check_button_get_active(self->mirrors);
  self->query.kind = self->kind;
  return &self->query;
}

static void announce_sought(LwQueryForm *self) {
  g_signal_emit(self, signals[SOUGHT], 0);
}

static void draw_patterns(LwQueryForm *self) {
  LwSampleLevel sample = find_sample(self);
  for (int field = 0; field < N_FIELDS; field++)
    lw_pattern_field_draw(self->patterns[field], sample);
}

static void on_pattern_typed(LwQueryForm *self, LwPatternField *field) {
  g_autofree char *sought = lw_pattern_field_get_text(self->patterns[SOUGHT]);
  if (!*sought)
    self->kind = NULL;
  draw_patterns(self);
  g_signal_emit(self, signals[field == self->patterns[SOUGHT] ? SOUGHT : REPLACEMENT], 0);
}

void lw_query_form_show_text(LwQueryForm *self, gboolean is_text) {
  self->query.is_text = is_text;
  gtk_widget_set_visible(self->cells_page, !is_text);
  gtk_widget_set_visible(self->text_page, is_text);
  announce_sought(self);
}

static void seek_pattern(LwQueryForm *self, const char *text, const LwFileKind *kind) {
  lw_pattern_field_set_text(self->patterns[SOUGHT], text);
  self->kind = kind;
  on_pattern_typed(self, self->patterns[SOUGHT]);
}

static void take_choice(LwQueryForm *self, const LwPatternChoice *choice, LwPatternField *field) {
  if (field == self->patterns[SOUGHT]) {
    g_autofree char *text = lw_piece_to_pattern(choice->piece, choice->level);
    seek_pattern(self, text, choice->kind);
    return;
  }

  g_autofree char *sought = lw_pattern_field_get_text(self->patterns[SOUGHT]);
  g_autofree char *text = lw_pattern_choice_to_replacement(choice, sought);
  lw_pattern_field_set_text(field, text);

  /* Its symbols would mean other things in the levels of another game. */
  if (self->kind != choice->kind)
    seek_pattern(self, sought, choice->kind);
}

static LwPatternChoice *choose_selection(LwQueryForm *self) {
  LwWorkspace *front = get_workspace(self);
  if (!front || !front->selection)
    return NULL;
  LwSampleLevel sample =
      make_sample(self, front->kind, lw_workspace_level(front), lw_workspace_home(front));
  return lw_pattern_choice_for_selection(front, sample.painter);
}

gboolean lw_query_form_take_selection(LwQueryForm *self) {
  g_autoptr(LwPatternChoice) choice = choose_selection(self);
  if (choice)
    take_choice(self, choice, self->patterns[SOUGHT]);
  return choice != NULL;
}

/* A replacement must be of the pattern's game. */
static void offer_choices(LwQueryForm *self, LwPatternField *field) {
  const LwFileKind *only = field == self->patterns[REPLACEMENT] ? self->kind : NULL;
  g_autoptr(GPtrArray) choices =
      g_ptr_array_new_with_free_func((GDestroyNotify)lw_pattern_choice_unref);
  g_autoptr(LwPatternChoice) selection = choose_selection(self);
  if (selection && (!only || selection->kind == only))
    g_ptr_array_add(choices, g_steal_pointer(&selection));

  g_autoptr(GArray) samples = list_samples(self);
  for (guint i = 0; i < samples->len; i++)
    if (!only || g_array_index(samples, LwSampleLevel, i).kind == only)
      lw_pattern_choices_add(choices, g_array_index(samples, LwSampleLevel, i));
  lw_pattern_field_set_choices(field, choices);
}

static const LwFileKind *find_kind_of_rules(LwQueryForm *self) {
  return self->kind ? self->kind : find_sample(self).kind;
}

static void offer_rules(LwQueryForm *self, LwRuleMenu *menu) {
  const LwQuery *query = lw_query_form_read(self);
  lw_rule_menu_offer(menu, find_kind_of_rules(self),
                     &(LwRewriteRule){.pattern = (char *)query->sought,
                                      .replacement = (char *)query->replacement,
                                      .mirrors = query->mirrors});
}

static void take_rule(LwQueryForm *self, const LwRewriteRule *rule) {
  const LwFileKind *kind = find_kind_of_rules(self);
  gtk_check_button_set_active(self->mirrors, rule->mirrors);
  lw_pattern_field_set_text(self->patterns[REPLACEMENT], rule->replacement);
  seek_pattern(self, rule->pattern, kind);
}

static gboolean grab_focus(GtkWidget *widget) {
  LwQueryForm *self = LW_QUERY_FORM(widget);
  return gtk_widget_grab_focus(self->query.is_text ? GTK_WIDGET(self->texts[SOUGHT])
                                                   : GTK_WIDGET(self->patterns[SOUGHT]));
}

static void finalize(GObject *object) {
  clear_query(LW_QUERY_FORM(object));
  G_OBJECT_CLASS(lw_query_form_parent_class)->finalize(object);
}

static void lw_query_form_class_init(LwQueryFormClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  GTK_WIDGET_CLASS(class)->grab_focus = grab_focus;
  signals[SOUGHT] = g_signal_new("changed", LW_TYPE_QUERY_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  signals[REPLACEMENT] = g_signal_new("replacement-changed", LW_TYPE_QUERY_FORM, G_SIGNAL_RUN_LAST,
                                      0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static GtkBox *add_page(LwQueryForm *self) {
  GtkBox *page = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                              "hexpand", TRUE, NULL);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(page));
  return page;
}

static GtkCheckButton *add_check(LwQueryForm *self, GtkBox *box, const char *label) {
  GtkCheckButton *check =
      g_object_new(GTK_TYPE_CHECK_BUTTON, "label", label, "hexpand", TRUE, NULL);
  g_signal_connect_swapped(check, "toggled", G_CALLBACK(announce_sought), self);
  gtk_box_append(box, GTK_WIDGET(check));
  return check;
}

static void add_cells_page(LwQueryForm *self) {
  GtkBox *page = add_page(self);
  self->cells_page = GTK_WIDGET(page);
  const char *const names[N_FIELDS] = {_("Find"), _("Replace with")};
  const char *const choosing[N_FIELDS] = {_("Choose What to Find"), _("Choose the Replacement")};
  for (int i = 0; i < N_FIELDS; i++) {
    LwPatternField *field = self->patterns[i] = lw_pattern_field_new(names[i], choosing[i]);
    g_signal_connect_swapped(field, "changed", G_CALLBACK(on_pattern_typed), self);
    g_signal_connect_swapped(field, "choosing", G_CALLBACK(offer_choices), self);
    g_signal_connect_swapped(field, "chosen", G_CALLBACK(take_choice), self);
    gtk_box_append(page, lw_label_new(names[i], "caption-heading dim-label"));
    gtk_box_append(page, GTK_WIDGET(field));
  }

  GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
  self->mirrors = add_check(self, row, _("Mirrored too"));
  GtkWidget *rules = g_object_new(LW_TYPE_RULE_MENU, NULL);
  g_signal_connect_swapped(rules, "opening", G_CALLBACK(offer_rules), self);
  g_signal_connect_swapped(rules, "chosen", G_CALLBACK(take_rule), self);
  gtk_box_append(row, rules);
  gtk_box_append(page, GTK_WIDGET(row));
}

static void add_text_page(LwQueryForm *self) {
  GtkBox *page = add_page(self);
  self->text_page = GTK_WIDGET(page);
  const char *const names[N_FIELDS] = {_("Text to find"), _("Replace with")};
  for (int i = 0; i < N_FIELDS; i++) {
    self->texts[i] = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", names[i], NULL);
    lw_set_spoken_name(self->texts[i], names[i]);
    gtk_box_append(page, GTK_WIDGET(self->texts[i]));
  }
  g_signal_connect_swapped(self->texts[SOUGHT], "changed", G_CALLBACK(announce_sought), self);
  self->matches_case = add_check(self, page, _("Match case"));
}

static void lw_query_form_init(LwQueryForm *self) {
  add_cells_page(self);
  add_text_page(self);
  lw_query_form_show_text(self, FALSE);
}

LwQueryForm *lw_query_form_new(AdwTabView *tabs, LwProjectSearch *search, LwPainters *painters) {
  LwQueryForm *self = g_object_new(LW_TYPE_QUERY_FORM, NULL);
  self->tabs = tabs;
  self->search = search;
  self->painters = painters;
  draw_patterns(self);
  return self;
}
