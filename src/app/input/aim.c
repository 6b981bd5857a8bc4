#include "app/input/aim.h"
#include "pecking/sim/observe.h"
#include "pecking/sim/tuning.h"
#include <math.h>

#define MELEE_UNITS ((float)MELEE_RANGE / PIXEL)

/* Finer than the reticule, but coarse enough that a slow hand makes a short recording. */
enum { LOOK_STEPS = 16 };

Sights sights_of(const World *world, MemberId hen, Viewpoint viewpoint, Vec2 screen_size,
                 Vec2 pointer) {
    if (hen == NO_MEMBER) {
        return (Sights){0};
    }
    MemberInfo leader = member_info(world, hen);
    Point middle = {leader.feet.x, leader.feet.y - HEN_HEIGHT / 2};
    Vec2 shown = on_screen_from(viewpoint, screen_size, vec2_from_point(middle));
    return (Sights){
        {(pointer.x - shown.x) / viewpoint.zoom, (pointer.y - shown.y) / viewpoint.zoom},
        leader.facing};
}

static int8_t look_of(float share) {
    return (int8_t)(lroundf(share * LOOK_STEPS) * LOOK_MAX / LOOK_STEPS);
}

Input look_toward(Vec2 offset) {
    return (Input){.look_x = look_of(offset.x), .look_y = look_of(offset.y)};
}

static bool is_near(int8_t look, float share) {
    return fabsf((float)look / LOOK_MAX - share) < 0.75F / LOOK_STEPS;
}

Input look_at_pointer(Sights sights, Input last) {
    if (sights.facing == 0) {
        return (Input){0};
    }
    float reach = fmaxf(hypotf(sights.pointer.x, sights.pointer.y), MELEE_UNITS);
    Vec2 offset = {sights.pointer.x / reach, sights.pointer.y / reach};
    if (input_has_look(last) && is_near(last.look_x, offset.x) && is_near(last.look_y, offset.y)) {
        return (Input){.look_x = last.look_x, .look_y = last.look_y};
    }
    Input look = look_toward(offset);
    /* Right on her would read as no look at all. */
    return input_has_look(look) ? look : (Input){.look_x = (int8_t)sights.facing};
}

Input look_ahead(int32_t facing) {
    return (Input){.look_x = (int8_t)(facing * LOOK_MAX * AIM_AHEAD / MELEE_RANGE)};
}
