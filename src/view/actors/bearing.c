#include "view/actors/bearing.h"
#include "pecking/sim/events.h"
#include "pecking/sim/tuning.h"

static const float long_ago = 1000;
static const float hen_height = (float)HEN_HEIGHT / PIXEL;
static const float hen_half_width = (float)HEN_HALF_WIDTH / PIXEL;

/* It looks a little past its sides, so as to duck before a lintel and not under it. */
static float headroom_over(const Room *room, Vec2 base, Vec2 box, float sight) {
    float headroom = sight;
    int32_t reach = (int32_t)(box.x / 2 / TILE_UNITS) + 2;
    for (int32_t column = -reach; column <= reach; column++) {
        Vec2 top = {base.x + (float)column * TILE_UNITS, base.y - box.y + hen_height};
        if (room_is_clear(room, top)) {
            headroom = room_overhead(room, top, headroom);
        }
    }
    return headroom;
}

static void feel_for_room(Bearing *bearing, const Room *room, Vec2 base, Vec2 box, float share) {
    float sight = BEARING_SIGHT * bearing_grandeur(bearing) * bearing_grandeur(bearing);
    Vec2 shoulder = {base.x, base.y - box.y * 0.7F};
    Leeway walls = room_between_walls(room, shoulder, box.x / 2 + sight);
    bearing->walls.left = mix(bearing->walls.left, walls.left + hen_half_width, share);
    bearing->walls.right = mix(bearing->walls.right, walls.right + hen_half_width, share);
    bearing->headroom = mix(bearing->headroom, headroom_over(room, base, box, sight), share);
    float drop = bearing->grounded ? 0 : room_underfoot(room, base, BEARING_SIGHT);
    bearing->drop = mix(bearing->drop, drop, share);
}

static void hear_events(Bearing *bearing, const World *world, const FlockInfo *flock) {
    EventList events = world_events(world);
    for (int32_t i = 0; i < events.count; i++) {
        Event event = events.items[i];
        if (event.hen != flock->leader) {
            continue;
        }
        if (event.kind == EVENT_GIANT_ROARED) {
            bearing->since_roar = 0;
        } else if (event.kind == EVENT_GIANT_STOMPED && bearing->grounded) {
            bearing->since_kick = 0;
        } else if (event.kind == EVENT_GIANT_STEPPED) {
            bearing->squash.speed += 0.09F;
        }
    }
}

static void follow_base(Bearing *bearing, const FlockInfo *flock, int32_t ticks) {
    if (!bearing->grounded && flock->grounded && ticks > 0) {
        bearing->squash.speed += clamped(bearing->speed.y * 0.12F, 0.1F, 0.6F);
    }
    bearing->base = vec2_from_point(flock->base);
    bearing->grounded = flock->grounded;
}

static void follow_motion(Bearing *bearing, const FlockInfo *flock, float share) {
    Vec2 speed = vec2_from_point(flock->velocity);
    bearing->speed = mix_places(bearing->speed, speed, share);
    bearing->aloft = mix(bearing->aloft, flock->grounded ? 0 : 1, share);
    bearing->afloat = mix(bearing->afloat, flock->afloat ? 1 : 0, share * 0.7F);
    bearing->lifted = mix(bearing->lifted, flock->lifted ? 1 : 0, share / 2);
    bearing->dizziness = clamped(bearing->dizziness + (fabsf(speed.x) - 0.7F) * 0.008F, 0, 1);
    spring_toward(&bearing->lean, speed.x, 0.04F, 0.88F);
    spring_toward(&bearing->squash, 0, 0.11F, 0.82F);
    spring_toward(&bearing->risen, flock->built ? 1 : 0, 0.05F, 0.8F);
}

/* It lags as hens come, since each has a leap to make, but not as they go. */
static void follow_filling(Bearing *bearing, const FlockInfo *flock, bool rewound) {
    float stacked =
        flock->built ? 1 : (float)flock->stacked / fmaxf((float)flock->follower_count, 1);
    bearing->filled = stacked < bearing->filled
                          ? stacked
                          : ease(bearing->filled, stacked, 0.2F, rewound ? 0.09F : 1);
}

static Bearing bearing_at_start(const FlockInfo *flock, float facing, bool rewound) {
    return (Bearing){.form = flock->form,
                     .base = vec2_from_point(flock->base),
                     .facing = facing,
                     /* In a rewind it is whole at once, but its hens have yet to leap back. */
                     .filled = flock->built && !rewound ? 1 : 0,
                     .risen = {flock->built ? 1 : 0, 0},
                     .since_roar = long_ago,
                     .since_kick = long_ago,
                     .grounded = flock->grounded};
}

void bearing_follow(Bearing *bearing, const Room *room, const FlockInfo *flock, Vec2 box,
                    int32_t ticks) {
    MemberInfo leader = member_info(room->world, flock->leader);
    bool starting = bearing->form != flock->form;
    if (starting) {
        *bearing = bearing_at_start(flock, (float)leader.facing, ticks < 0);
    }
    float share = starting ? 1 : 0.25F;
    bearing->followers = flock->follower_count;
    bearing->seconds = (float)flock->form_ticks / TICKS_PER_SECOND;
    bearing->facing = ease(bearing->facing, (float)leader.facing, 0.6F, 0.22F);
    bearing->travelled = (float)flock->travelled / PIXEL;
    bearing->is_new = starting;
    follow_filling(bearing, flock, ticks < 0);
    bearing->since_roar = fminf(bearing->since_roar + fabsf((float)ticks), long_ago);
    bearing->since_kick = fminf(bearing->since_kick + fabsf((float)ticks), long_ago);
    hear_events(bearing, room->world, flock);
    follow_base(bearing, flock, ticks);
    follow_motion(bearing, flock, share);
    feel_for_room(bearing, room, bearing->base, box, share);
}
