#include "view/camera/shake.h"
#include "pecking/sim/tuning.h"
#include "view/actors/motion.h"

static const float thump_kept = 0.84F;
static const float faintest = 0.05F;
static const float roar_size = 2.6F;

static float thump_of(Event event) {
    switch (event.kind) {
    case EVENT_GIANT_STOMPED:
    case EVENT_BOSS_STRUCK:
        return 6;
    case EVENT_TOWER_SLAMMED:
    case EVENT_BOSS_HURT:
        return 5;
    case EVENT_GIANT_STEPPED:
        return 1.8F;
    case EVENT_TILE_BROKEN:
        return event.amount == TILE_CRUMBLING ? 0 : 2.5F;
    default:
        return 0;
    }
}

void shake_for_events(Shake *shake, EventList events, Vec2 centre) {
    for (int32_t i = 0; i < events.count; i++) {
        Event event = events.items[i];
        Vec2 at = vec2_from_point(event.at);
        float nearness =
            1 - ramp(hypotf(at.x - centre.x, at.y - centre.y), VIEW_WIDTH / 2, VIEW_WIDTH);
        if (thump_of(event) * nearness > shake->thump) {
            shake->thump = thump_of(event) * nearness;
            shake->thump_ticks = 0;
        }
        if (event.kind == EVENT_GIANT_ROARED) {
            shake->rattle = roar_size * nearness;
            shake->rattle_ticks = 0;
        }
    }
}

Vec2 shake_advance(Shake *shake) {
    Vec2 offset = {0, 0};
    if (shake->thump > 0) {
        float ticks = (float)shake->thump_ticks++;
        offset =
            (Vec2){0.25F * shake->thump * sinf(ticks * 1.3F), -shake->thump * cosf(ticks * 0.9F)};
        shake->thump = shake->thump > faintest ? shake->thump * thump_kept : 0;
    }
    if (shake->rattle > 0) {
        float ticks = (float)shake->rattle_ticks++;
        /* It swells as the cluck does, and outlasts it a little. */
        float size = shake->rattle * ramp(ticks, -6, 18) *
                     (1 - ramp(ticks, GIANT_ROAR_TICKS - 12, GIANT_ROAR_TICKS + 12));
        offset = (Vec2){offset.x + size * sinf(ticks * 1.7F),
                        offset.y + size * 0.7F * sinf(ticks * 2.3F)};
        shake->rattle = size > 0 ? shake->rattle : 0;
    }
    return offset;
}
