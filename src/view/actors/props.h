/* The props of every form that is shown, in the order to draw them in among the hens. */
#pragma once
#include "view/actors/layout.h"

enum { MOST_PROPS = 2048 };

typedef struct {
    const char *sprite;
    Placement before, now;
    int32_t behind; /* the index in the cast of the hen whom it is drawn just before */
} ShownProp;

typedef struct {
    ShownProp *items; /* room for MOST_PROPS, with `behind` rising */
    int32_t count;
} Props;

/* Adds one form's, if they fit. Its hens, back to front, start at index `first` of the cast. */
void props_add(Props *props, const Layout *before, const Layout *now, Actor *const *hens,
               int32_t count, int32_t first);
void prop_draw(const ShownProp *prop, const Figures *figures, float blend);
