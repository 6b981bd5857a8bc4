/* Every drawing that bosses are made of. Plain data that lasts as long as the canvas. */
#pragma once
#include "view/foes/kit.h"

#define GREAT_HAWK_SCALE 3.0F

typedef enum {
    SHIP_BALLOON,
    SHIP_GONDOLA,
    SHIP_PROPELLER,
    SHIP_NET,
    SHIP_ROPE,
    SHIP_HAT,
    SHIP_RAG,
    GREAT_HAWK_MOUND,
    MACHINE_TREADS,
    MACHINE_WHEEL,
    MACHINE_BOILER,
    MACHINE_CAB,
    MACHINE_LEVER,
    MACHINE_CHIMNEY,
    MACHINE_HATCH,
    MACHINE_TUBE,
    MACHINE_COLLAR,
    MACHINE_HAMMER_HEAD,
    MACHINE_DENT,
    MACHINE_SPRING,
    BOSS_PLASTER,
    BOSS_SMOKE,
    BOSS_BANG,
    BOSS_MARK_LOOSE,
    BOSS_MARK_SET,
    BOSS_BULLSEYE,
    BOSS_ARROW,
    GREAT_HAWK_CROWN, /* from here on they are in a hawk's units */
    GREAT_HAWK_PLUCKED,
    GREAT_HAWK_STUCK_HEAD,
    BOSS_PART_COUNT,
} BossPart;

typedef struct {
    FoeKit small; /* for crews, and the marks that all foes share */
    FoeKit great; /* the same, with the great hawk's parts and eyes in place of a hawk's */
    SpriteId parts[BOSS_PART_COUNT];
} BossKit;

BossKit boss_kit_load(const FoeKit *small);

static inline void boss_kit_draw(const BossKit *kit, BossPart part, Placement placement) {
    canvas_draw(kit->small.canvas, kit->parts[part], placement);
}
