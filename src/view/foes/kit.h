/* Every drawing that foes are made of. Plain data that lasts as long as the canvas. */
#pragma once
#include "pecking/view/figures.h"
#include "view/foes/pose.h"

typedef enum {
    FOE_PART_EYE, /* one for each Gaze */
    FOX_BODY = FOE_PART_EYE + GAZE_COUNT,
    FOX_TAIL,
    FOX_LEG,
    FOX_HAUNCH,
    FOX_HEAD,
    FOX_EAR,
    FOX_JAW,
    FOX_TONGUE,
    FOX_DEN,
    HAWK_BODY,
    HAWK_TAIL,
    HAWK_WING,
    HAWK_LEG,
    HAWK_HEAD,
    HAWK_JAW,
    HAWK_NEST,
    MARK_ALARM,
    MARK_CHEVRON,
    MARK_CRY,
    MARK_STAR,
    MARK_SWEAT,
    MARK_IMPACT,
    MARK_SHADOW,
    RETICULE_AIM,
    RETICULE_BRACKET,
    RETICULE_BEAD,
    FOE_PART_COUNT,
} FoePart;

typedef struct {
    Canvas *canvas;
    Figures figures; /* for the hens that they carry */
    SpriteId parts[FOE_PART_COUNT];
} FoeKit;

FoeKit foe_kit_load(Canvas *canvas);
void foe_kit_draw(const FoeKit *kit, FoePart part, Placement placement);
/* A dizzy eye is turned by the phase. */
void foe_kit_draw_eye(const FoeKit *kit, const FoePose *pose, Placement placement);
