/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/studio/completion.h"

#define ROWS_SHOWN 8

G_DECLARE_FINAL_TYPE(LwProposal, lw_proposal, LW, PROPOSAL, GObject)

struct _LwProposal {
  GObject parent_instance;
  char *word;
  char *after;
  char *detail;
};

G_DEFINE_FINAL_TYPE_WITH_CODE(LwProposal, lw_proposal, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROPOSAL, NULL))

static void lw_proposal_finalize(GObject *object) {
  g_free(LW_PROPOSAL(object)->word);
  g_free(LW_PROPOSAL(object)->after);
  g_free(LW_PROPOSAL(object)->detail);
  G_OBJECT_CLASS(lw_proposal_parent_class)->finalize(object);
}

static void lw_proposal_class_init(LwProposalClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_proposal_finalize;
}

static void lw_proposal_init(LwProposal *self) {
}

G_DECLARE_FINAL_TYPE(LwCompleter, lw_completer, LW, COMPLETER, GObject)

struct _LwCompleter {
  GObject parent_instance;
  LwStudio *studio;
  LwComplete complete;
};

typedef struct {
  const char *typed;
  GPtrArray *proposals; /* first those that start with it, then those with a later part that does */
  int n_starting;
  gboolean whole; /* it is a word already */
} Search;

static void consider(gpointer data, const char *word, const char *after, const char *detail) {
  Search *search = data;
  gboolean starts = g_ascii_strncasecmp(word, search->typed, strlen(search->typed)) == 0;
  g_autofree char *part = g_strconcat("_", search->typed, NULL);
  search->whole |= g_ascii_strcasecmp(word, search->typed) == 0;
  if (!starts && !strstr(word, part))
    return;
  LwProposal *proposal = g_object_new(lw_proposal_get_type(), NULL);
  proposal->word = g_strdup(word);
  proposal->after = g_strdup(after ? after : "");
  proposal->detail = g_strdup(detail);
  g_ptr_array_insert(search->proposals, starts ? search->n_starting++ : -1, proposal);
}

static gboolean is_in_word(gunichar character) {
  return g_unichar_isalnum(character) || character == '_';
}

/* The part of a word that lies before the cursor. */
static void find_typed(GtkSourceCompletionContext *context, GtkTextIter *start, GtkTextIter *end) {
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER(gtk_source_completion_context_get_buffer(context));
  gtk_text_buffer_get_iter_at_mark(buffer, end, gtk_text_buffer_get_insert(buffer));
  *start = *end;
  for (GtkTextIter before = *end;
       gtk_text_iter_backward_char(&before) && is_in_word(gtk_text_iter_get_char(&before));)
    *start = before;
}

/* Nothing is pressed on someone who has typed a whole word, so that Enter starts a new line. */
static void refilter(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                     GListModel *model) {
  LwCompleter *self = LW_COMPLETER(provider);
  const LwSource *source = lw_document_get_source(self->studio->document);
  GtkTextIter start;
  GtkTextIter end;
  find_typed(context, &start, &end);
  g_autofree char *typed = gtk_text_iter_get_text(&start, &end);
  g_autoptr(GPtrArray) proposals = g_ptr_array_new_with_free_func(g_object_unref);
  Search search = {typed, .proposals = proposals};
  const char *place = g_utf8_offset_to_pointer(source->text->str, gtk_text_iter_get_offset(&start));
  self->complete(lw_studio_level(self->studio), source->text, place - source->text->str, consider,
                 &search);
  gboolean asked = gtk_source_completion_context_get_activation(context) ==
                   GTK_SOURCE_COMPLETION_ACTIVATION_USER_REQUESTED;
  g_list_store_splice(G_LIST_STORE(model), 0, g_list_model_get_n_items(model), proposals->pdata,
                      !asked && (search.whole || !*typed) ? 0 : proposals->len);
}

static GListModel *populate(GtkSourceCompletionProvider *provider,
                            GtkSourceCompletionContext *context, GError **error) {
  GListModel *model = G_LIST_MODEL(g_list_store_new(GTK_SOURCE_TYPE_COMPLETION_PROPOSAL));
  refilter(provider, context, model);
  return model;
}

static void display(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                    GtkSourceCompletionProposal *proposal, GtkSourceCompletionCell *cell) {
  GtkSourceCompletionColumn column = gtk_source_completion_cell_get_column(cell);
  const char *text = NULL;
  if (column == GTK_SOURCE_COMPLETION_COLUMN_TYPED_TEXT)
    text = LW_PROPOSAL(proposal)->word;
  else if (column == GTK_SOURCE_COMPLETION_COLUMN_COMMENT ||
           column == GTK_SOURCE_COMPLETION_COLUMN_DETAILS)
    text = LW_PROPOSAL(proposal)->detail;
  gtk_source_completion_cell_set_text(cell, text);
}

static void activate(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                     GtkSourceCompletionProposal *chosen) {
  g_autoptr(LwProposal) proposal = g_object_ref(LW_PROPOSAL(chosen));
  GtkTextIter start;
  GtkTextIter end;
  find_typed(context, &start, &end);
  GtkTextBuffer *buffer = gtk_text_iter_get_buffer(&start);
  while (is_in_word(gtk_text_iter_get_char(&end)))
    gtk_text_iter_forward_char(&end);
  gtk_text_buffer_delete(buffer, &start, &end);
  gtk_text_buffer_insert(buffer, &end, proposal->word, -1);
  /* In the middle of a line, what belongs after the word may be there already. */
  if (!gtk_text_iter_ends_line(&end) && !strchr(";})", (char)gtk_text_iter_get_char(&end)))
    return;
  g_auto(GStrv) halves = g_strsplit(proposal->after, "|", 2);
  for (char **half = halves; *half; half++)
    gtk_text_buffer_insert(buffer, &end, *half, -1);
  if (halves[0] && halves[1])
    gtk_text_iter_backward_chars(&end, (int)g_utf8_strlen(halves[1], -1));
  gtk_text_buffer_place_cursor(buffer, &end);
}

static void init_interface(GtkSourceCompletionProviderInterface *interface) {
  interface->populate = populate;
  interface->refilter = refilter;
  interface->display = display;
  interface->activate = activate;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(LwCompleter, lw_completer, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROVIDER,
                                                    init_interface))

static void lw_completer_class_init(LwCompleterClass *class) {
}

static void lw_completer_init(LwCompleter *self) {
}

void lw_offer_completion(GtkSourceView *view, LwStudio *studio, LwComplete complete) {
  g_autoptr(LwCompleter) self = g_object_new(lw_completer_get_type(), NULL);
  self->studio = studio;
  self->complete = complete;
  GtkSourceCompletion *completion = gtk_source_view_get_completion(view);
  g_object_set(completion, "select-on-show", TRUE, "show-icons", FALSE, "page-size", ROWS_SHOWN,
               NULL);
  gtk_source_completion_add_provider(completion, GTK_SOURCE_COMPLETION_PROVIDER(self));
}
