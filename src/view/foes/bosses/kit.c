#include "view/foes/bosses/kit.h"

static const char *const part_names[BOSS_PART_COUNT] = {
    [SHIP_BALLOON] = "airship/balloon",
    [SHIP_GONDOLA] = "airship/gondola",
    [SHIP_PROPELLER] = "airship/propeller",
    [SHIP_NET] = "airship/net",
    [SHIP_ROPE] = "airship/rope",
    [SHIP_HAT] = "airship/hat",
    [SHIP_RAG] = "airship/rag",
    [GREAT_HAWK_MOUND] = "great_hawk/mound",
    [MACHINE_TREADS] = "machine/treads",
    [MACHINE_WHEEL] = "machine/wheel",
    [MACHINE_BOILER] = "machine/boiler",
    [MACHINE_CAB] = "machine/cab",
    [MACHINE_LEVER] = "machine/lever",
    [MACHINE_CHIMNEY] = "machine/chimney",
    [MACHINE_HATCH] = "machine/hatch",
    [MACHINE_TUBE] = "machine/tube",
    [MACHINE_COLLAR] = "machine/collar",
    [MACHINE_HAMMER_HEAD] = "machine/hammer",
    [MACHINE_DENT] = "machine/dent",
    [MACHINE_SPRING] = "machine/spring",
    [BOSS_PLASTER] = "boss/plaster",
    [BOSS_SMOKE] = "boss/smoke",
    [BOSS_BANG] = "boss/bang",
    [BOSS_MARK_LOOSE] = "boss/mark_loose",
    [BOSS_MARK_SET] = "boss/mark_set",
    [BOSS_BULLSEYE] = "boss/bullseye",
    [BOSS_ARROW] = "boss/arrow",
    [GREAT_HAWK_CROWN] = "great_hawk/crown",
    [GREAT_HAWK_PLUCKED] = "great_hawk/plucked",
    [GREAT_HAWK_STUCK_HEAD] = "great_hawk/head_stuck",
};

static const char *const great_names[FOE_PART_COUNT] = {
    [FOE_PART_EYE + GAZE_SLY] = "foe/eye_sly",
    [FOE_PART_EYE + GAZE_FIERCE] = "foe/eye_fierce",
    [FOE_PART_EYE + GAZE_WIDE] = "foe/eye_wide",
    [FOE_PART_EYE + GAZE_SMUG] = "foe/eye_sly",
    [FOE_PART_EYE + GAZE_DIZZY] = "foe/eye_dizzy",
    [HAWK_BODY] = "great_hawk/body",
    [HAWK_TAIL] = "great_hawk/tail",
    [HAWK_WING] = "great_hawk/wing",
    [HAWK_LEG] = "great_hawk/leg",
    [HAWK_HEAD] = "great_hawk/head",
    [HAWK_JAW] = "great_hawk/jaw",
    [MARK_CRY] = "foe/cry",
};

BossKit boss_kit_load(const FoeKit *small) {
    BossKit kit = {.small = *small, .great = *small};
    for (int part = 0; part < BOSS_PART_COUNT; part++) {
        float detail = part >= GREAT_HAWK_CROWN ? GREAT_HAWK_SCALE : 1;
        kit.parts[part] = canvas_sprite_detailed(small->canvas, part_names[part], detail);
    }
    for (int part = 0; part < FOE_PART_COUNT; part++) {
        if (great_names[part]) {
            kit.great.parts[part] =
                canvas_sprite_detailed(small->canvas, great_names[part], GREAT_HAWK_SCALE);
        }
    }
    return kit;
}
