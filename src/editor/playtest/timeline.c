/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/playtest/timeline.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/playtest/run-marks.h"
#include "editor/widgets/accessibility.h"

/* In logical pixels. */
#define SYMBOL_RADIUS 8
#define SYMBOL_GAP 2 /* at each side, so that 11 and 12 do not read as 1112 */
#define NOTCH_HEIGHT 5
#define STRIP_HEIGHT (2 * SYMBOL_RADIUS + NOTCH_HEIGHT + 3)

#define STEPS_A_PAGE 10

struct _LwTimeline {
  GtkBox parent_instance;
  LwStory *story;
  GArray *marks; /* LwRunMark */
  GtkWidget *strip;
  GtkRange *slider;
};

G_DEFINE_FINAL_TYPE(LwTimeline, lw_timeline, GTK_TYPE_BOX)

static guint sought_signal;

static guint last_step(LwTimeline *self) {
  return self->story->steps->len - 1;
}

static const LwRunMark *mark_at(LwTimeline *self, guint index) {
  return &g_array_index(self->marks, LwRunMark, index);
}

static void seek(LwTimeline *self, double step) {
  g_signal_emit(self, sought_signal, 0, (guint)CLAMP(round(step), 0, last_step(self)));
}

/* Where in the strip the middle of the slider is at @step. */
static double locate(LwTimeline *self, guint step) {
  GdkRectangle trough;
  gtk_range_get_range_rect(self->slider, &trough);
  graphene_point_t start = {0};
  if (!gtk_widget_compute_point(GTK_WIDGET(self->slider), self->strip,
                                &GRAPHENE_POINT_INIT((float)trough.x, 0), &start))
    return 0;
  return start.x + (double)trough.width * step / MAX(last_step(self), 1);
}

/* Takes the room for a symbol at @x, if that is free. @taken has a byte for each of @width pixels.
 */
static gboolean take_room(guint8 *taken, int width, double x) {
  int first = CLAMP((int)x - SYMBOL_RADIUS - SYMBOL_GAP, 0, width);
  int count = MIN(2 * (SYMBOL_RADIUS + SYMBOL_GAP), width - first);
  if (memchr(taken + first, TRUE, count))
    return FALSE;
  memset(taken + first, TRUE, count);
  return TRUE;
}

/* Every mark has a notch, which for a wait is as long as it lasts, and a symbol if there is room.
 */
static void draw_marks(GtkDrawingArea *strip, cairo_t *cr, int width, int height, gpointer data) {
  LwTimeline *self = data;
  g_autofree guint8 *taken = g_malloc0(width + 1);

  for (int kind = LW_N_MARK_KINDS - 1; self->story && kind >= 0; kind--) {
    for (guint i = 0; i < self->marks->len; i++) {
      const LwRunMark *mark = mark_at(self, i);
      if ((int)mark->kind != kind)
        continue;

      double x = round(locate(self, mark->step));
      double length = locate(self, mark->step + mark->ticks) - x;
      double notch = kind == LW_MARK_WAIT ? 2 : NOTCH_HEIGHT;
      lw_run_mark_set_colour(mark, cr);
      cairo_rectangle(cr, x - 1, height - notch, MAX(length, 2), notch);
      cairo_fill(cr);

      /* The number of the gold that ends a stage says more than the stage's own symbol. */
      if (kind != LW_MARK_STAGE && take_room(taken, width, x + length / 2))
        lw_run_mark_draw(mark, cr, (LwVector){x + length / 2, SYMBOL_RADIUS + 1}, SYMBOL_RADIUS);
    }
  }
}

/* The mark nearest to @x in the strip, or NULL if none is near. */
static const LwRunMark *find_mark(LwTimeline *self, double x) {
  const LwRunMark *nearest = NULL;
  double least = SYMBOL_RADIUS + 1;
  for (guint i = 0; i < self->marks->len; i++) {
    const LwRunMark *mark = mark_at(self, i);
    double gap = fabs(locate(self, mark->step + mark->ticks / 2) - x);
    if (gap < least) {
      nearest = mark;
      least = gap;
    }
  }
  return nearest;
}

/* Returns a line for each mark at @step, or NULL if there is none. */
static char *describe_step(LwTimeline *self, guint step) {
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < self->marks->len; i++) {
    if (mark_at(self, i)->step != step)
      continue;
    g_autofree char *line = lw_run_mark_describe(mark_at(self, i), self->story);
    g_string_append_printf(text, "%s%s", text->len ? "\n" : "", line);
  }
  return text->len ? g_strdup(text->str) : NULL;
}

static gboolean on_tooltip(LwTimeline *self, int x, int y, gboolean by_keys, GtkTooltip *tooltip) {
  const LwRunMark *mark = find_mark(self, x);
  g_autofree char *text = mark ? describe_step(self, mark->step) : NULL;
  gtk_tooltip_set_text(tooltip, text);
  return text != NULL;
}

static void on_strip_pressed(LwTimeline *self, int presses, double x) {
  const LwRunMark *mark = find_mark(self, x);
  double start = locate(self, 0);
  double length = MAX(locate(self, last_step(self)) - start, 1);
  seek(self, mark ? mark->step : (x - start) / length * last_step(self));
}

static gboolean on_slider_moved(LwTimeline *self, GtkScrollType how, double step) {
  seek(self, step);
  return GDK_EVENT_STOP;
}

static guint find_mark_before(LwTimeline *self, guint step) {
  for (guint i = self->marks->len; i-- > 0;)
    if (mark_at(self, i)->step < step)
      return mark_at(self, i)->step;
  return 0;
}

static guint find_mark_after(LwTimeline *self, guint step) {
  for (guint i = 0; i < self->marks->len; i++)
    if (mark_at(self, i)->step > step)
      return mark_at(self, i)->step;
  return last_step(self);
}

gboolean lw_timeline_press(LwTimeline *self, guint key) {
  guint step = (guint)gtk_range_get_value(self->slider);
  if (key == GDK_KEY_comma || key == GDK_KEY_period)
    seek(self, step + (key == GDK_KEY_comma ? -1.0 : 1.0));
  else if (key == GDK_KEY_Page_Up)
    seek(self, find_mark_before(self, step));
  else if (key == GDK_KEY_Page_Down)
    seek(self, find_mark_after(self, step));
  else if (key == GDK_KEY_Home || key == GDK_KEY_End)
    seek(self, key == GDK_KEY_Home ? 0 : last_step(self));
  else
    return FALSE;
  return TRUE;
}

void lw_timeline_show_step(LwTimeline *self, guint step) {
  if (gtk_range_get_value(self->slider) == step)
    return;
  gtk_range_set_value(self->slider, step);

  g_autofree char *marks = describe_step(self, step);
  g_autofree char *tick =
      g_strdup_printf(_("Tick %d"), lw_story_step(self->story, MIN(step, last_step(self)))->tick);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->slider), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                 marks ? marks : tick, -1);
}

void lw_timeline_set_route(LwTimeline *self, LwRoute route) {
  g_return_if_fail(!self->story);
  self->story = lw_story_ref(route.story);
  self->marks = lw_list_run_marks(route.story, route.stray_step);
  gtk_range_set_range(self->slider, 0, MAX(last_step(self), 1));
}

static void lw_timeline_finalize(GObject *object) {
  LwTimeline *self = LW_TIMELINE(object);
  g_clear_pointer(&self->story, lw_story_unref);
  g_clear_pointer(&self->marks, g_array_unref);
  G_OBJECT_CLASS(lw_timeline_parent_class)->finalize(object);
}

static void lw_timeline_class_init(LwTimelineClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_timeline_finalize;
  sought_signal = g_signal_new("sought", LW_TYPE_TIMELINE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void add_strip(LwTimeline *self) {
  self->strip = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", STRIP_HEIGHT, "has-tooltip",
                             TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->strip), draw_marks, self, NULL);
  g_signal_connect_swapped(self->strip, "query-tooltip", G_CALLBACK(on_tooltip), self);

  GtkGesture *click = gtk_gesture_click_new();
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_strip_pressed), self);
  gtk_widget_add_controller(self->strip, GTK_EVENT_CONTROLLER(click));
  gtk_box_append(GTK_BOX(self), self->strip);
}

/* Time runs to the right in every language, as the marks do. */
static void add_slider(LwTimeline *self) {
  self->slider = g_object_new(GTK_TYPE_SCALE, "focus-on-click", FALSE, NULL);
  gtk_widget_set_direction(GTK_WIDGET(self->slider), GTK_TEXT_DIR_LTR);
  gtk_range_set_increments(self->slider, 1, STEPS_A_PAGE);
  lw_set_spoken_name(self->slider, _("Timeline"));
  g_signal_connect_swapped(self->slider, "change-value", G_CALLBACK(on_slider_moved), self);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->slider));
}

static void lw_timeline_init(LwTimeline *self) {
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
  add_strip(self);
  add_slider(self);
}
