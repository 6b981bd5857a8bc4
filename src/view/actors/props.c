#include "view/actors/props.h"
#include <stdlib.h>

static int by_layer(const void *first, const void *second) {
    const Prop *a = *(const Prop *const *)first;
    const Prop *b = *(const Prop *const *)second;
    return a->layer != b->layer ? (a->layer > b->layer) - (a->layer < b->layer) : (int)(a - b);
}

void props_add(Props *props, const Layout *before, const Layout *now, Actor *const *hens,
               int32_t count, int32_t first) {
    if (props->count + now->prop_count > MOST_PROPS) {
        return;
    }
    const Prop *sorted[MOST_PROPS_IN_A_FORM];
    for (int32_t i = 0; i < now->prop_count; i++) {
        sorted[i] = &now->props[i];
    }
    qsort((void *)sorted, (size_t)now->prop_count, sizeof(const Prop *), by_layer);
    for (int32_t i = 0, hen = 0; i < now->prop_count; i++) {
        const Prop *prop = sorted[i];
        while (hen < count && hens[hen]->order < prop->layer) {
            hen++;
        }
        props->items[props->count++] = (ShownProp){
            prop->sprite, before->props[prop - now->props].placement, prop->placement, first + hen};
    }
}

void prop_draw(const ShownProp *prop, const Figures *figures, float blend) {
    Placement placement = prop->now;
    placement.at = mix_places(prop->before.at, prop->now.at, blend);
    /* Between facing one way and the other there is nothing to blend. */
    if ((prop->before.scale.x < 0) == (prop->now.scale.x < 0)) {
        placement.scale = mix_places(prop->before.scale, prop->now.scale, blend);
        placement.angle = mix_angles(prop->before.angle, prop->now.angle, blend);
    }
    if (placement.scale.y != 0) {
        canvas_draw(figures->canvas,
                    canvas_sprite_detailed(figures->canvas, prop->sprite, figures->scale),
                    placement);
    }
}
