/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The squares that one spell hits in each direction, and what it does to the player. */
#include <glib/gi18n.h>

#include "editor/games/dungen/trial-views.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"
#include "formats/text/error.h"

#define FEWEST_SHOWN 7
#define SMALLEST_FOR_NUMBERS 14
#define SMALLEST_AREA 75

enum { MIDDLE = LW_DG_CAST_SIDE / 2 };

/* One spell's casts: made on a thread, then only read. */
typedef struct {
  LwLevel *level;
  guint spell;
  gboolean crowded;
  LwDgCast *casts[LW_DG_N_DIRECTIONS]; /* only towards the right unless it is directional */
} Trial;

G_DECLARE_FINAL_TYPE(LwSpellView, lw_spell_view, LW, SPELL_VIEW, AdwBin)

struct _LwSpellView {
  AdwBin parent_instance;
  LwStudio *studio;
  Trial *trial;
  LwJob *job;
  LwDgDirection drawing;
  GtkStack *stack;
  GtkBox *bar;
  GtkGrid *rooms;
  GtkDropDown *chooser;
  GtkCheckButton *crowded;
  GtkWidget *panes[LW_DG_N_DIRECTIONS];
  GtkLabel *summary;
  GtkLabel *error;
};

G_DEFINE_FINAL_TYPE(LwSpellView, lw_spell_view, ADW_TYPE_BIN)

static void free_trial(gpointer data) {
  Trial *trial = data;
  for (int i = 0; i < LW_DG_N_DIRECTIONS; i++)
    g_clear_pointer(&trial->casts[i], lw_dg_cast_free);
  lw_level_unref(trial->level);
  g_free(trial);
}

static const LwDgSpell *spell_of(const Trial *trial) {
  return &g_array_index(lw_dg_spec(trial->level)->spells, LwDgSpell, trial->spell);
}

typedef struct {
  int squares;
  int least;
  int most;
  LwRect shown; /* a square part of the room, with the player and every hit */
} Reach;

static Reach measure(const LwDgCast *cast) {
  Reach reach = {.least = G_MAXINT, .most = G_MININT};
  LwPoint low = {MIDDLE, MIDDLE};
  LwPoint high = low;
  for (int y = 0; y < LW_DG_CAST_SIDE; y++) {
    for (int x = 0; x < LW_DG_CAST_SIDE; x++) {
      if (!cast->hits[y][x])
        continue;
      reach.squares++;
      reach.least = MIN(reach.least, cast->damage[y][x]);
      reach.most = MAX(reach.most, cast->damage[y][x]);
      low = (LwPoint){MIN(low.x, x), MIN(low.y, y)};
      high = (LwPoint){MAX(high.x, x), MAX(high.y, y)};
    }
  }
  int side = CLAMP(MAX(high.x - low.x, high.y - low.y) + 3, FEWEST_SHOWN, LW_DG_CAST_SIDE);
  reach.shown =
      (LwRect){CLAMP((low.x + high.x + 1 - side) / 2, 0, LW_DG_CAST_SIDE - side),
               CLAMP((low.y + high.y + 1 - side) / 2, 0, LW_DG_CAST_SIDE - side), side, side};
  return reach;
}

/* A square is brighter for more damage, and green where the spell heals. */
static void paint_hit(cairo_t *cr, int x, int y, int damage, int most, gboolean with_number) {
  static const GdkRGBA harm = {0.90f, 0.38f, 0, 1};
  static const GdkRGBA healing = {0.15f, 0.64f, 0.41f, 1};
  const GdkRGBA *colour = damage < 0 ? &healing : &harm;
  double strength = damage > 0 ? 0.5 + 0.4 * damage / most : 0.5;
  cairo_set_source_rgb(cr, colour->red * strength, colour->green * strength,
                       colour->blue * strength);
  cairo_rectangle(cr, x + 0.04, y + 0.04, 0.92, 0.92);
  cairo_fill(cr);
  if (!with_number)
    return;
  g_autofree char *number = g_strdup_printf("%d", damage);
  cairo_set_source_rgb(cr, 1, 1, 1);
  lw_cairo_text(cr, number, x + 0.5, y + 0.5, MIN(0.55, 1.3 / (double)strlen(number)));
}

static void paint_cast(LwPainter *painter, gpointer data) {
  LwSpellView *self = data;
  const LwDgCast *cast = self->trial->casts[self->drawing];
  int most = measure(cast).most;
  gboolean with_numbers = lw_painter_drawing(painter)->tile >= SMALLEST_FOR_NUMBERS;
  lw_dg_draw_room(self->trial->level, LW_DG_CAST_SIDE, LW_DG_CAST_SIDE, painter);
  lw_dg_draw_look(painter, lw_dg_spec(self->trial->level)->player.look, MIDDLE, MIDDLE);
  cairo_t *cr = lw_painter_cairo(painter);
  cairo_save(cr);
  for (int y = 0; y < LW_DG_CAST_SIDE; y++)
    for (int x = 0; x < LW_DG_CAST_SIDE; x++)
      if (cast->hits[y][x])
        paint_hit(cr, x, y, cast->damage[y][x], most, with_numbers);
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_set_line_width(cr, 0.08);
  cairo_rectangle(cr, MIDDLE, MIDDLE, 1, 1);
  cairo_stroke(cr);
  cairo_restore(cr);
}

static const LwDgCast *cast_in(LwSpellView *self, gpointer area) {
  return self->trial ? self->trial->casts[lw_widget_get_index(area)] : NULL;
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  LwSpellView *self = data;
  self->drawing = lw_widget_get_index(area);
  if (cast_in(self, area))
    lw_dg_area_paint(GTK_WIDGET(area), cr, lw_studio_painter(self->studio),
                     measure(cast_in(self, area)).shown, paint_cast, self);
}

static gboolean on_query_tooltip(GtkWidget *area, int x, int y, gboolean by_keyboard,
                                 GtkTooltip *tooltip, LwSpellView *self) {
  const LwDgCast *cast = cast_in(self, area);
  if (!cast)
    return FALSE;
  LwRect shown = measure(cast).shown;
  LwPoint square = lw_dg_area_square(area, shown, x, y);
  int hits = lw_rect_contains(shown, square) ? cast->hits[square.y][square.x] : 0;
  if (!hits)
    return FALSE;
  g_autofree char *text = g_strdup_printf(
      ngettext("x%+d, y%+d: %d damage in %d hit", "x%+d, y%+d: %d damage in %d hits", hits),
      square.x - MIDDLE, square.y - MIDDLE, cast->damage[square.y][square.x], hits);
  gtk_tooltip_set_text(tooltip, text);
  return TRUE;
}

static char *summarise(const LwDgCast *cast) {
  GString *text = g_string_new(NULL);
  Reach reach = measure(cast);
  if (reach.squares == 0)
    g_string_append(text, _("Hits no square"));
  else if (reach.least == reach.most)
    g_string_append_printf(
        text, ngettext("Hits %d square for %d", "Hits %d squares for %d each", reach.squares),
        reach.squares, reach.most);
  else
    g_string_append_printf(
        text,
        ngettext("Hits %d square for %d to %d", "Hits %d squares for %d to %d", reach.squares),
        reach.squares, reach.least, reach.most);
  if (cast->hits_outside)
    g_string_append(text, _(", and reaches beyond this room"));
  g_string_append_c(text, '\n');
  g_string_append_printf(text, _("Player: hp %d → %d · max hp %d → %d · mana %d → %d"),
                         cast->before.hp, cast->after.hp, cast->before.max_hp, cast->after.max_hp,
                         cast->before.mana, cast->after.mana);
  return g_string_free(text, FALSE);
}

static void show_trial(LwSpellView *self) {
  const LwDgSpell *spell = spell_of(self->trial);
  g_autofree char *trouble =
      spell->script ? NULL : g_strdup(_("This spell has errors, so it does nothing"));
  for (int i = 0; i < LW_DG_N_DIRECTIONS; i++) {
    const LwDgCast *cast = self->trial->casts[i];
    gtk_widget_set_visible(self->panes[i], cast != NULL);
    gtk_widget_set_visible(gtk_widget_get_first_child(self->panes[i]), spell->directional);
    gtk_widget_queue_draw(gtk_widget_get_last_child(self->panes[i]));
    if (cast && cast->error && !trouble)
      trouble = g_strdup_printf(_("Stopped at line %d: %s"), lw_error_place(cast->error).line,
                                cast->error->message);
  }
  g_autofree char *summary = summarise(self->trial->casts[LW_DG_RIGHT]);
  gtk_label_set_label(self->summary, summary);
  gtk_label_set_label(self->error, trouble ? trouble : "");
  gtk_widget_set_visible(GTK_WIDGET(self->error), trouble != NULL);
}

static void cast_all(gpointer data, GCancellable *cancellable) {
  Trial *trial = data;
  for (LwDgDirection direction = 0; direction < LW_DG_N_DIRECTIONS; direction++)
    if (spell_of(trial)->directional || direction == LW_DG_RIGHT)
      trial->casts[direction] =
          lw_dg_try_spell(trial->level, trial->spell, direction, trial->crowded);
}

static void on_cast(gpointer owner, gpointer data) {
  LwSpellView *self = owner;
  Trial *trial = data;
  g_clear_pointer(&self->trial, free_trial);
  self->trial = g_memdup2(trial, sizeof *trial);

  /* The job goes on to free what is left of its trial. */
  *trial = (Trial){.level = lw_level_ref(trial->level)};
  show_trial(self);
}

static const LwJobKind casting_job = {cast_all, on_cast, .free = free_trial};

static void refresh(LwSpellView *self) {
  const LwLevel *level = lw_studio_level(self->studio);
  const GArray *spells = lw_dg_spec(level)->spells;
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < spells->len; i++) {
    const LwDgSpell *spell = &g_array_index(spells, LwDgSpell, i);
    char key[8] = {0};
    g_unichar_to_utf8(spell->key, key);
    g_ptr_array_add(names, g_strdup_printf("%s (%s)", spell->name, key));
  }
  lw_dg_chooser_fill(self->chooser, names, 0);
  gtk_stack_set_visible_child_name(self->stack, spells->len ? "spell" : "none");
  if (spells->len == 0)
    return;

  Trial *trial = g_new(Trial, 1);
  *trial = (Trial){.level = lw_level_ref(level),
                   .spell = gtk_drop_down_get_selected(self->chooser),
                   .crowded = gtk_check_button_get_active(self->crowded)};
  lw_job_start(self->job, trial);
}

static GtkWidget *new_pane(LwSpellView *self, LwDgDirection direction) {
  static const char *const titles[] = {N_("Left"), N_("Right"), N_("Up"), N_("Down")};
  GtkWidget *title = gtk_label_new(_(titles[direction]));
  gtk_widget_add_css_class(title, "caption-heading");

  GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, "vexpand", TRUE,
                                 "has-tooltip", TRUE, "content-height", SMALLEST_AREA,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  lw_set_spoken_name(area, _("Squares that the spell hits"));
  lw_widget_set_index(area, direction);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, self, NULL);
  g_signal_connect(area, "query-tooltip", G_CALLBACK(on_query_tooltip), self);

  GtkWidget *pane = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
  gtk_box_append(GTK_BOX(pane), title);
  gtk_box_append(GTK_BOX(pane), area);
  return pane;
}

static void lw_spell_view_init(LwSpellView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->job = lw_job_new(&casting_job, self);
  self->chooser = lw_dg_chooser_new(_("Spell"), G_CALLBACK(refresh), self);
  gtk_box_prepend(self->bar, GTK_WIDGET(self->chooser));

  for (int i = 0; i < LW_DG_N_DIRECTIONS; i++) {
    self->panes[i] = new_pane(self, i);
    gtk_grid_attach(self->rooms, self->panes[i], i % 2, i / 2, 1, 1);
  }
}

static void finalize(GObject *object) {
  lw_job_free(LW_SPELL_VIEW(object)->job);
  g_clear_pointer(&LW_SPELL_VIEW(object)->trial, free_trial);
  G_OBJECT_CLASS(lw_spell_view_parent_class)->finalize(object);
}

static void lw_spell_view_class_init(LwSpellViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/spell-view.ui");
  gtk_widget_class_bind_template_child(widget_class, LwSpellView, stack);
  gtk_widget_class_bind_template_child(widget_class, LwSpellView, bar);
  gtk_widget_class_bind_template_child(widget_class, LwSpellView, crowded);
  gtk_widget_class_bind_template_child(widget_class, LwSpellView, rooms);
  gtk_widget_class_bind_template_child(widget_class, LwSpellView, summary);
  gtk_widget_class_bind_template_child(widget_class, LwSpellView, error);
  gtk_widget_class_bind_template_callback(widget_class, refresh);
}

GtkWidget *lw_spell_view_new(LwStudio *studio) {
  LwSpellView *self = g_object_new(lw_spell_view_get_type(), NULL);
  self->studio = studio;
  lw_dg_view_follow(GTK_WIDGET(self), studio, G_CALLBACK(refresh));
  return GTK_WIDGET(self);
}
