/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/widgets/item-model.h"

struct _LwItemModel {
  GObject parent_instance;
  guint length;
};

static GType get_item_type(GListModel *model) {
  return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *model) {
  return LW_ITEM_MODEL(model)->length;
}

static gpointer get_item(GListModel *model, guint position) {
  return position < get_n_items(model) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void list_model_init(GListModelInterface *interface) {
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(LwItemModel, lw_item_model, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void lw_item_model_class_init(LwItemModelClass *class) {
}

static void lw_item_model_init(LwItemModel *self) {
}

void lw_item_model_set_length(LwItemModel *self, guint length) {
  guint kept = MIN(self->length, length);
  guint removed = self->length - kept;
  self->length = length;
  if (removed > 0 || length > kept)
    g_list_model_items_changed(G_LIST_MODEL(self), kept, removed, length - kept);
}
