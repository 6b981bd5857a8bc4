#include "pecking/sim/reach.h"
#include "pecking/sim/events.h"
#include "sim/body.h"
#include "sim/hive/member.h"

enum {
    LEDGE_SEARCH = 4 * TILE,
    TAKE_OFF_SPACING = TILE / 2,
    LONGEST_FLIGHT_TICKS = 5 * TICKS_PER_SECOND,
    PER_MILLE = 1000,
};

/* How far she can walk toward `to_x`. */
static int32_t walk(const World *world, Point feet, int32_t to_x) {
    while (feet.x != to_x) {
        Point next = {approach(feet.x, to_x, 2 * PIXEL), feet.y};
        if (!terrain_is_clear(world, next, HEN_HULL) || !terrain_is_safe_ground(world, next)) {
            break;
        }
        feet = next;
    }
    return feet.x;
}

static Jump take_off(const World *world, MemberId hen, Point from) {
    const Body *body = &member_flock(world, hen)->body;
    return (Jump){.hen = hen,
                  .from = from,
                  .leftmost = walk(world, from, from.x - LEDGE_SEARCH),
                  .rightmost = walk(world, from, from.x + LEDGE_SEARCH),
                  .boost = body->boost,
                  .drift = body->drift,
                  .wind = world_weather(world).wind};
}

static bool leads_a_line(const World *world, MemberId hen) {
    return member_kind(world, hen) == BEHAVIOUR_LEADER &&
           member_flock(world, hen)->form == FORM_LINE;
}

void jump_watch_step(JumpWatch *watch, const World *world) {
    JumpWatch before = *watch;
    watch->landed = watch->count = 0;
    for (Jump *jump = before.jumps + before.landed; jump < before.jumps + before.count; jump++) {
        if (!leads_a_line(world, jump->hen)) {
            continue;
        }
        const Body *body = &member_flock(world, jump->hen)->body;
        jump->to = body->feet;
        watch->jumps[watch->count++] = body->grounded ? watch->jumps[watch->landed] : *jump;
        if (body->grounded) {
            watch->jumps[watch->landed++] = *jump;
        }
    }
    EventList events = world_events(world);
    for (const Event *event = events.items; event < events.items + events.count; event++) {
        if (event->kind == EVENT_JUMPED && watch->count < MAX_WATCHED_JUMPS &&
            leads_a_line(world, event->hen)) {
            watch->jumps[watch->count++] = take_off(world, event->hen, event->at);
        }
    }
}

/* One way to jump. Until `turn_ticks` she keeps to `heading`, and then makes for the landing. */
typedef struct {
    int32_t heading; /* 1 is toward it, and -1 away, as round an overhang */
    int32_t turn_ticks, held_ticks;
} Style;

static const Style styles[] = {
    {1, 0, 99}, {1, 0, 10},  {1, 0, 5},   {1, 0, 1},    {0, 8, 99},
    {0, 8, 8},  {0, 14, 99}, {-1, 6, 99}, {-1, 10, 99}, {1, 40, 99},
};

static bool lands(const World *world, const Jump *jump, int32_t x, Style style, int32_t strength) {
    Pace pace = {RUN_SPEED * strength / PER_MILLE, RUN_ACCELERATION};
    int32_t heading = style.heading * sign(jump->to.x - x);
    int32_t wind = (jump->wind + world_weather(world).wind) / 2;
    Body body = {
        .feet = {x, jump->from.y},
        .velocity = {heading * RUN_SPEED * jump->boost / FACTOR_ONE,
                     -JUMP_SPEED * strength / PER_MILLE},
        .boost = jump->boost,
        .drift = jump->drift,
    };
    for (int32_t tick = 0; tick < LONGEST_FLIGHT_TICKS; tick++) {
        int32_t direction = tick < style.turn_ticks ? heading : sign(jump->to.x - body.feet.x);
        body_steer(&body, world, direction, pace);
        body_feel_gravity(&body, tick < style.held_ticks);
        body_step(&body, world, HEN_HULL, wind);
        if (terrain_hazard(world, body.feet, 0) != HAZARD_NONE ||
            (body.velocity.y > 0 && body.feet.y > jump->to.y)) {
            return false;
        }
        if (body.grounded) {
            return body.feet.y == jump->to.y && walk(world, body.feet, jump->to.x) == jump->to.x;
        }
    }
    return false;
}

static bool lands_in_any_style(const World *world, const Jump *jump, int32_t x, int32_t strength) {
    for (size_t i = 0; i < sizeof styles / sizeof *styles; i++) {
        if (lands(world, jump, x, styles[i], strength)) {
            return true;
        }
    }
    return false;
}

/* Of her speeds, in thousandths. Height and length both go with its square. */
static int32_t strength_for(int32_t percent) {
    int32_t strength = PER_MILLE;
    while (strength * strength > percent * (PER_MILLE * PER_MILLE / 100)) {
        strength--;
    }
    return strength;
}

bool jump_is_within(const World *world, const Jump *jump, int32_t percent) {
    int32_t strength = strength_for(percent);
    bool needs_none =
        jump->from.y == jump->to.y && walk(world, jump->from, jump->to.x) == jump->to.x;
    if (needs_none || lands_in_any_style(world, jump, jump->from.x, strength)) {
        return true;
    }
    for (int32_t x = jump->leftmost; x < jump->rightmost; x += TAKE_OFF_SPACING) {
        if (lands_in_any_style(world, jump, x, strength)) {
            return true;
        }
    }
    return lands_in_any_style(world, jump, jump->rightmost, strength);
}
