/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All that one tab knows, without a widget: the document, the level on show, how it is looked at,
 * and what is in the designer's hand. Anyone may read the fields; only these functions change them.
 *
 * It has one signal, "changed", whose LwChange flags say what a view must catch up with. */
#pragma once

#include "editor/project/job.h"
#include "editor/project/project.h"
#include "editor/workspace/findings.h"
#include "editor/workspace/live-set.h"
#include "editor/workspace/mask.h"
#include "engine/render/level-picture.h"
#include "engine/rewrite/piece.h"

typedef enum {
  LW_CHANGE_TEXT = 1 << 0,       /* any edit, also of a note or a mark, or another level */
  LW_CHANGE_PROPERTIES = 1 << 1, /* more than cells has changed, or another level is on show */
  LW_CHANGE_OBJECTS = 1 << 2,
  LW_CHANGE_PROBLEMS = 1 << 3,
  LW_CHANGE_VIEW = 1 << 4, /* what is hidden or locked */
  LW_CHANGE_TOOL = 1 << 5, /* the tool, the brush, the layer or typing mode */
  LW_CHANGE_CURSOR = 1 << 6,
  LW_CHANGE_NOTICE = 1 << 7,
  LW_CHANGE_MARKS = 1 << 8,  /* the selection, the trail, or the cells of a problem */
  LW_CHANGE_FILE = 1 << 9,   /* its name, its being saved, or its state on disk */
  LW_CHANGE_LEVEL = 1 << 10, /* another one is on show */
  LW_CHANGE_FINDINGS = 1 << 11,
  LW_CHANGE_ARTWORK = 1 << 12, /* another set, or a bitmap of this one */
  LW_CHANGE_LINKS = 1 << 13,   /* a file that the level names */
  LW_CHANGE_STAMPS = 1 << 14,  /* the game's shelf */
  LW_CHANGE_ALL = (1 << 15) - 1,
} LwChange;

/* Those before the eraser paint with the brush. */
typedef enum {
  LW_TOOL_BRUSH,
  LW_TOOL_LINE,
  LW_TOOL_RECTANGLE,
  LW_TOOL_ELLIPSE,
  LW_TOOL_FILL,
  LW_TOOL_REPLACE,
  LW_TOOL_SCATTER,
  LW_TOOL_ERASER,
  LW_TOOL_PICK,
  LW_TOOL_SELECT,
  LW_TOOL_WAND,
  LW_TOOL_SAME,
  LW_N_TOOLS,
} LwTool;

static inline gboolean lw_tool_selects(LwTool tool) {
  return tool >= LW_TOOL_SELECT;
}

typedef struct {
  gboolean filled;
  gboolean mirror_x; /* what is drawn on the left is drawn on the right too */
  gboolean mirror_y;
  gboolean brush_turns; /* a brush that can follows the direction of the drag */
  int scatter_percent;
} LwToolOptions;

/* A selection that is being moved; see selection.h. */
typedef struct {
  LwPiece *piece;
  LwPiece *lifted; /* what it was at `origin`, or NULL if it leaves no gap */
  LwPoint origin;
  LwPoint place;
  const char *name;
  gboolean pasted;
} LwFloating;

static inline void lw_floating_clear(LwFloating *floating) {
  g_clear_pointer(&floating->piece, lw_piece_unref);
  g_clear_pointer(&floating->lifted, lw_piece_unref);
}

#define LW_TYPE_WORKSPACE (lw_workspace_get_type())
G_DECLARE_FINAL_TYPE(LwWorkspace, lw_workspace, LW, WORKSPACE, GObject)

struct _LwWorkspace {
  GObject parent_instance;
  LwProject *project;
  LwDocument *document;
  const LwFileKind *kind;
  LwLiveSet *artwork;
  LwPainter *painter; /* draws with that */
  guint level_index;
  char *level_id;
  LwLevel *linked;     /* the level on show, if its game links it to other files */
  LwWatch *links;      /* follows those files */
  LwValue *properties; /* those that `objects` was made from */
  LwObjects *objects;
  GPtrArray *problems; /* LwProblem: those of the next two together, sorted */
  GPtrArray *checked;
  GPtrArray *found;
  LwJob *checking;     /* pending while `checked` is being brought up to date */
  LwFindings findings; /* the prover fills these in, and then publishes them */
  LwOverlays overlays;

  LwView view;
  guint locked_layers;
  int layer;
  LwTool tool;
  LwObject *brush;
  LwPiece *stamp; /* if set, the brush tool paints this instead */
  LwToolOptions options;
  LwMask *selection;
  LwFloating floating;
  LwPoint shifted; /* how far the run of shifts under way has gone */
  gboolean typing;
  LwPoint cursor;

  char *notice;   /* why the last thing asked for did not happen, or NULL */
  GArray *marked; /* LwPoint */
  GArray *trail;  /* LwTrailPoint, of the last playtest */
  LwRoute route;  /* drawn in the place of the verdict's own */
  gboolean shows_previews;
};

LwWorkspace *lw_workspace_new(LwProject *project, LwDocument *document);

/* Lasts until the document next changes. */
const LwLevel *lw_workspace_level(LwWorkspace *self);

LwRect lw_workspace_bounds(LwWorkspace *self);
LwLevelHome lw_workspace_home(LwWorkspace *self);

/* Calls @callback(@view, changes) now with everything, and on each change while @view lives. */
void lw_workspace_watch(LwWorkspace *self, GCallback callback, gpointer view);

/* Runs @command on the level on show. If it fails, the notice says why. */
gboolean lw_workspace_run(LwWorkspace *self, const LwCommand *command, gconstpointer gesture);
/* The same for a command that sets one property, or with a NULL @text removes it. */
gboolean lw_workspace_set_property(LwWorkspace *self, const char *title, const char *path,
                                   const char *text, gconstpointer gesture);

/* Announces that `findings` has changed, and lists its problems with the checks'. */
void lw_workspace_publish_findings(LwWorkspace *self);
void lw_workspace_set_overlays(LwWorkspace *self, LwOverlays overlays);
void lw_workspace_show_level(LwWorkspace *self, guint index);
void lw_workspace_show_previews(LwWorkspace *self, gboolean shown);
void lw_workspace_set_view(LwWorkspace *self, LwView view);
void lw_workspace_set_locked_layers(LwWorkspace *self, guint layers);
void lw_workspace_set_layer(LwWorkspace *self, int layer);
void lw_workspace_set_tool(LwWorkspace *self, LwTool tool);
void lw_workspace_set_options(LwWorkspace *self, LwToolOptions options);
void lw_workspace_set_stamp(LwWorkspace *self, const LwPiece *stamp);
/* For when the shelf of stamps has changed, or another tab may have changed it. */
void lw_workspace_announce_stamps(LwWorkspace *self);
/* Takes what @other has in hand, as far as the two games allow. */
void lw_workspace_take_hand(LwWorkspace *self, LwWorkspace *other);
/* Both take @mask, which may be NULL; only the first sets down what floats. */
void lw_workspace_select(LwWorkspace *self, LwMask *mask);
void lw_workspace_follow_floating(LwWorkspace *self, LwMask *mask);
/* Takes the level's own object of that meaning if it has one. Also picks the object's layer, and a
 * tool that paints. */
void lw_workspace_set_brush(LwWorkspace *self, const LwObject *object);
void lw_workspace_set_typing(LwWorkspace *self, gboolean typing);
/* Keeps the cursor inside the level. */
void lw_workspace_set_cursor(LwWorkspace *self, LwPoint cell);
void lw_workspace_notify(LwWorkspace *self, const char *format, ...) G_GNUC_PRINTF(2, 3);
void lw_workspace_clear_notice(LwWorkspace *self);
/* Both copy the array, which may be NULL. */
void lw_workspace_mark_cells(LwWorkspace *self, const GArray *cells);
void lw_workspace_set_trail(LwWorkspace *self, const GArray *trail);
/* Draws the route of any run, until the next edit. One without a story takes it away. */
void lw_workspace_show_route(LwWorkspace *self, LwRoute route);

/* The frontmost object that can be seen in @cell, or NULL. */
const LwObject *lw_workspace_object_at(LwWorkspace *self, LwPoint cell);
