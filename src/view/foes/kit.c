#include "view/foes/kit.h"

/* The closest that the camera comes. */
static const float largest_scale = 1.4F;

static const char *const part_names[FOE_PART_COUNT] = {
    [FOE_PART_EYE + GAZE_SLY] = "foe/eye_sly",
    [FOE_PART_EYE + GAZE_FIERCE] = "foe/eye_fierce",
    [FOE_PART_EYE + GAZE_WIDE] = "foe/eye_wide",
    [FOE_PART_EYE + GAZE_SMUG] = "foe/eye_smug",
    [FOE_PART_EYE + GAZE_DIZZY] = "foe/eye_dizzy",
    [FOX_BODY] = "fox/body",
    [FOX_TAIL] = "fox/tail",
    [FOX_LEG] = "fox/leg",
    [FOX_HAUNCH] = "fox/haunch",
    [FOX_HEAD] = "fox/head",
    [FOX_EAR] = "fox/ear",
    [FOX_JAW] = "fox/jaw",
    [FOX_TONGUE] = "fox/tongue",
    [FOX_DEN] = "fox/den",
    [HAWK_BODY] = "hawk/body",
    [HAWK_TAIL] = "hawk/tail",
    [HAWK_WING] = "hawk/wing",
    [HAWK_LEG] = "hawk/leg",
    [HAWK_HEAD] = "hawk/head",
    [HAWK_JAW] = "hawk/jaw",
    [HAWK_NEST] = "hawk/nest",
    [MARK_ALARM] = "foe/alarm",
    [MARK_CHEVRON] = "foe/chevron",
    [MARK_CRY] = "foe/cry",
    [MARK_STAR] = "icons/star",
    [MARK_SWEAT] = "foe/sweat",
    [MARK_IMPACT] = "foe/impact",
    [MARK_SHADOW] = "particle/shadow",
    [RETICULE_AIM] = "reticule/aim",
    [RETICULE_BRACKET] = "reticule/bracket",
    [RETICULE_BEAD] = "reticule/bead",
};

FoeKit foe_kit_load(Canvas *canvas) {
    FoeKit kit = {.canvas = canvas, .figures = figures_load(canvas, largest_scale)};
    for (int part = 0; part < FOE_PART_COUNT; part++) {
        kit.parts[part] = canvas_sprite_detailed(canvas, part_names[part], largest_scale);
    }
    return kit;
}

void foe_kit_draw(const FoeKit *kit, FoePart part, Placement placement) {
    canvas_draw(kit->canvas, kit->parts[part], placement);
}

void foe_kit_draw_eye(const FoeKit *kit, const FoePose *pose, Placement placement) {
    placement.angle += pose->gaze == GAZE_DIZZY ? pose->phase : 0;
    foe_kit_draw(kit, (FoePart)(FOE_PART_EYE + pose->gaze), placement);
}
