/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/games/hworld/world-card.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/widgets/parts.h"
#include "engine/games/hworld/hworld.h"
#include "formats/text/error.h"

#define PICTURE_HEIGHT 80
#define SHARPNESS 2 /* pixels of the thumbnail to one of the box, for zooming in */
#define THUMBNAIL_SEED 1
#define MOST_PROBLEMS_TOLD 3

/* A node, and the world that keeps it alive. */
typedef struct {
  LwHwWorld *world;
  guint node;
} Subject;

struct _LwWorldCard {
  GtkButton parent_instance;
  LwStudio *studio;
  Subject subject;
  LwJob *job;
  GtkPicture *picture;
  GtkWidget *warning; /* in the picture's place */
  GtkWidget *unreached;
  GtkWidget *badge; /* how many problems there are */
  GtkImage *severity;
  GtkLabel *count;
  char *story; /* what the tooltip says before the problems */
  GtkLabel *title;
  GtkLabel *detail;
};

G_DEFINE_FINAL_TYPE(LwWorldCard, lw_world_card, GTK_TYPE_BUTTON)

static const LwHwNode *node_of(const Subject *subject) {
  return lw_hw_node(subject->world, subject->node);
}

static gboolean look_alike(const LwHwNode *a, const LwHwNode *b) {
  if (a->template.level != b->template.level || a->layout.level != b->layout.level ||
      a->chamber.level != b->chamber.level)
    return FALSE;
  for (guint i = 0; i < a->images->len; i++)
    if (a->images->pdata[i] != b->images->pdata[i])
      return FALSE;
  return TRUE;
}

typedef struct {
  Subject subject;
  LwMap *map; /* NULL if none can be made. */
} Task;

static void free_task(gpointer data) {
  Task *task = data;
  lw_hw_world_unref(task->subject.world);
  g_clear_pointer(&task->map, lw_map_unref);
  g_free(task);
}

static void generate(gpointer data, GCancellable *cancellable) {
  Task *task = data;
  if (node_of(&task->subject)->template.level)
    task->map = lw_hw_generate_node(task->subject.world, task->subject.node, THUMBNAIL_SEED, NULL);
}

/* Paints the middle of @map, so that it fills the picture. */
static GdkTexture *paint(LwWorldCard *self, const LwMap *map) {
  int width = LW_WORLD_CARD_WIDTH * SHARPNESS;
  int height = PICTURE_HEIGHT * SHARPNESS;
  int tile = (int)ceil(MAX((double)width / map->width, (double)height / map->height));
  LwPainter *painter = lw_studio_painter(self->studio);
  lw_painter_begin(painter, width, height, tile,
                   (LwPoint){(width - tile * map->width) / 2, (height - tile * map->height) / 2});
  LwDrawing *drawing = lw_painter_drawing(painter);
  lw_hw_draw_terrain(node_of(&self->subject), map,
                     lw_drawing_visible(drawing, map->width, map->height), drawing);
  return lw_texture_new_take(lw_painter_finish(painter), TRUE);
}

static void on_generated(gpointer owner, gpointer task) {
  LwWorldCard *self = owner;
  const LwMap *map = ((Task *)task)->map;
  g_autoptr(GdkTexture) texture = map ? paint(self, map) : NULL;
  gtk_picture_set_paintable(self->picture, GDK_PAINTABLE(texture));
  gtk_widget_set_visible(self->warning, !map);
}

static const LwJobKind thumbnail_job = {generate, on_generated, free_task, .is_unasked = TRUE};

static void start(LwWorldCard *self) {
  Task task = {.subject = {g_atomic_rc_box_acquire(self->subject.world), self->subject.node}};
  lw_job_start(self->job, g_memdup2(&task, sizeof task));
}

static void describe_ways(GString *text, const LwHwWorld *world, const LwHwDiagram *diagram,
                          guint node) {
  for (guint i = 0; i < diagram->ways->len; i++) {
    const LwHwWay *way = &g_array_index(diagram->ways, LwHwWay, i);
    if (way->from != node && way->to != node)
      continue;
    g_autofree char *other =
        lw_hw_name_node(lw_hw_node(world, way->from == node ? way->to : way->from));
    g_string_append_c(text, '\n');
    if (way->kind == LW_HW_TWO_WAY)
      g_string_append_printf(text, _("To “%s” and back"), other);
    else if (way->kind == LW_HW_BROKEN)
      g_string_append_printf(
          text, way->from == node ? _("Broken exit to “%s”") : _("Broken exit from “%s”"), other);
    else
      g_string_append_printf(
          text, way->from == node ? _("One way to “%s”") : _("One way from “%s”"), other);
  }
  if (lw_hw_place(diagram, node)->unreached)
    g_string_append_printf(text, "\n%s", _("Nothing leads here"));
}

static void tell(LwWorldCard *self, const char *text) {
  gtk_widget_set_tooltip_text(GTK_WIDGET(self), text);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                 -1);
}

void lw_world_card_show_problems(LwWorldCard *self, const GPtrArray *problems) {
  guint count = lw_problems_count(problems, LW_SEVERITY_ERROR) +
                lw_problems_count(problems, LW_SEVERITY_WARNING);
  gtk_widget_set_visible(self->badge, count > 0);
  if (count == 0)
    return;

  LwSeverity gravest = ((const LwProblem *)problems->pdata[0])->severity;
  g_autofree char *number = g_strdup_printf("%u", count);
  lw_image_show_icon(self->severity, lw_severity_icon(gravest), lw_severity_style(gravest));
  gtk_label_set_text(self->count, number);

  g_autoptr(GString) text = g_string_new(self->story);
  g_string_append(text, "\n\n");
  g_string_append_printf(text, ngettext("%u problem", "%u problems", count), count);
  for (guint i = 0; i < MIN(count, MOST_PROBLEMS_TOLD); i++)
    g_string_append_printf(text, "\n• %s", ((const LwProblem *)problems->pdata[i])->message);
  tell(self, text->str);
}

void lw_world_card_show(LwWorldCard *self, LwHwWorld *world, const LwHwDiagram *diagram,
                        guint node) {
  GtkWidget *widget = GTK_WIDGET(self);
  const LwHwFile *file = &lw_hw_node(world, node)->template;
  gboolean same =
      self->subject.world && look_alike(node_of(&self->subject), lw_hw_node(world, node));
  G_GNUC_UNUSED g_autoptr(LwHwWorld) old = self->subject.world;
  self->subject = (Subject){g_atomic_rc_box_acquire(world), node};
  if (!same)
    start(self);

  g_autofree char *title = lw_hw_name_node(lw_hw_node(world, node));
  g_autofree char *name =
      file->path ? g_filename_display_basename(file->path) : g_strdup(_("Not saved yet"));
  g_autoptr(GString) story = g_string_new(NULL);
  g_autofree char *failure = file->error ? lw_error_describe(file->error, name) : NULL;
  g_string_append(story, failure ? failure : name);
  describe_ways(story, world, diagram, node);
  gtk_label_set_text(self->title, title);
  gtk_label_set_text(self->detail, file->error ? file->error->message : name);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  g_free(self->story);
  self->story = g_strdup(story->str);
  tell(self, story->str);
  gtk_widget_set_visible(self->unreached, lw_hw_place(diagram, node)->unreached);
  lw_widget_set_style(widget, "current", node == 0);
  lw_widget_set_style(widget, "broken", !file->level);
  lw_widget_set_index(self, (int)node);
}

static void lw_world_card_finalize(GObject *object) {
  g_clear_pointer(&LW_WORLD_CARD(object)->subject.world, lw_hw_world_unref);
  lw_job_free(LW_WORLD_CARD(object)->job);
  g_free(LW_WORLD_CARD(object)->story);
  g_object_unref(LW_WORLD_CARD(object)->studio);
  G_OBJECT_CLASS(lw_world_card_parent_class)->finalize(object);
}

static void lw_world_card_class_init(LwWorldCardClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = lw_world_card_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/world-card.ui");
  gtk_widget_class_bind_template_child(widget_class, LwWorldCard, picture);
  gtk_widget_class_bind_template_child(widget_class, LwWorldCard, warning);
  gtk_widget_class_bind_template_child(widget_class, LwWorldCard, unreached);
  gtk_widget_class_bind_template_child(widget_class, LwWorldCard, badge);
  gtk_widget_class_bind_template_child(widget_class, LwWorldCard, severity);
  gtk_widget_class_bind_template_child(widget_class, LwWorldCard, count);
  gtk_widget_class_bind_template_child(widget_class, LwWorldCard, title);
  gtk_widget_class_bind_template_child(widget_class, LwWorldCard, detail);
}

static void lw_world_card_init(LwWorldCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_image_set_from_icon_name(GTK_IMAGE(self->unreached), LW_UNREACHED_ICON);
  self->job = lw_job_new(&thumbnail_job, self);
}

GtkWidget *lw_world_card_new(LwStudio *studio) {
  LwWorldCard *self = g_object_new(LW_TYPE_WORLD_CARD, NULL);
  self->studio = g_object_ref(studio);
  return GTK_WIDGET(self);
}
