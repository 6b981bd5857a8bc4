#include "view/brawl/kit.h"

/* The scale is the largest at which it is usually drawn. */
static const struct {
    const char *name;
    float scale;
} drawings[BRAWL_PART_COUNT] = {
    [BRAWL_EMBLEM] = {"brawl/sun", 1.6F},
    [BRAWL_EMBLEM + 1] = {"brawl/moon", 1.6F},
    [BRAWL_BADGE] = {"brawl/sun", 0.45F},
    [BRAWL_BADGE + 1] = {"brawl/moon", 0.45F},
    [BRAWL_BANNER] = {"brawl/sun_banner", 1},
    [BRAWL_BANNER + 1] = {"brawl/moon_banner", 1},
    [BRAWL_FAR_HEN] = {"brawl/sun_far", 1.3F},
    [BRAWL_FAR_HEN + 1] = {"brawl/moon_far", 1.3F},
    [BRAWL_MARKER_RIM] = {"brawl/rim_triangle", 1.3F},
    [BRAWL_MARKER_RIM + 1] = {"brawl/rim_square", 1.3F},
    [BRAWL_MARKER_RIM + 2] = {"brawl/rim_heart", 1.3F},
    [BRAWL_MARKER_RIM + 3] = {"brawl/rim_clover", 1.3F},
    [BRAWL_NEST] = {"brawl/nest", 1},
    [BRAWL_POLE] = {"brawl/pole", 1.2F},
    [BRAWL_PENNANT] = {"brawl/pennant", 1},
    [BRAWL_ANTENNA] = {"brawl/antenna", 1.2F},
    [BRAWL_LOYALTY] = {"brawl/loyalty", 1},
    [BRAWL_PIP] = {"brawl/pip", 1.3F},
    [BRAWL_BUBBLE] = {"brawl/bubble", 1.2F},
    [BRAWL_STREAK] = {"brawl/streak", 1},
    [BRAWL_ARROW] = {"brawl/arrow", 1.3F},
    [BRAWL_RING] = {"particle/ring", 3},
    [BRAWL_HALO] = {"firefly/glow", 1},
};

BrawlKit brawl_kit_load(Canvas *canvas, Font *font) {
    BrawlKit kit = {.canvas = canvas, .font = font, .fight = foe_kit_load(canvas)};
    for (int part = 0; part < BRAWL_PART_COUNT; part++) {
        kit.parts[part] = canvas_sprite_detailed(canvas, drawings[part].name, drawings[part].scale);
    }
    return kit;
}

void brawl_kit_draw(const BrawlKit *kit, BrawlPart part, Placement placement) {
    canvas_draw(kit->canvas, kit->parts[part], placement);
}
