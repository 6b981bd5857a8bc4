/* Each tick picks a goal, which may leap about, and passes it through a speed limit and two
 * smoothing stages. That alone bounds the acceleration, whatever the goal does. */
#include "view/camera.h"
#include "pecking/sim/surroundings.h"
#include "pecking/sim/tuning.h"
#include "view/actors/motion.h"
#include "view/camera/bosses.h"
#include "view/camera/subject.h"
#include "view/happenings.h"
#include <SDL.h>
#include <stdlib.h>

/* Lengths are units and speeds are units a tick. */
static const float top_speed = 9;
static const float top_span_speed = 0.02F;
static const float smoothing = 0.16F;
static const float narrowing = 0.015F;
static const float widest_span = 1 / 0.45F;
static const float look_reach = 96;
enum {
    PEER_AFTER_TICKS = 14,
    FASTEST_RIDE = LEVEL_MAX_PLATFORM_SPEED / FACTOR_ONE * TILE / TICKS_PER_SECOND + 1,
    /* A leader who moves further than this in a tick has not run or fallen. */
    FASTEST_TRAVEL = 2 * TILE,
    MOST_TICKS_AT_ONCE = 8,
};

/* How many ticks the shown framing trails a goal that moves steadily. */
static float lag_ticks(void) {
    return (CAMERA_STAGES - 1) * (1 - smoothing) / smoothing;
}

/* The lead builds up as she runs and stays when she stops, so a tap the other way moves little. */
static void track_heading(Camera *camera, const FlockInfo *flock) {
    float pace = clamped((float)flock->velocity.x / RUN_SPEED + camera->ride.x / 2, -1, 1);
    float furthest = furthest_lead(flock);
    camera->lead =
        ease(camera->lead, clamped(camera->lead + pace * furthest / 32, -furthest, furthest), 1, 4);
}

/* The view swings over no faster than the flood itself can get behind her. */
static void track_flood(Camera *camera, const FlockInfo *flock) {
    Vec2 goal = room_for_flood(flock, clamped(camera->lead / furthest_lead(flock), -1, 1));
    goal.y = fminf(goal.y, lift_for_flood(camera->looming));
    float pace = fabsf((float)flock->velocity.x / PIXEL);
    camera->aside = (Vec2){ease(camera->aside.x, goal.x, 0.03F, 0.3F + 0.4F * pace),
                           ease(camera->aside.y, goal.y, 0.03F, 2)};
}

/* A platform's speed is no part of hers, and the view would trail behind it. */
static void track_ride(Camera *camera, const World *world, const FlockInfo *flock) {
    int32_t sunk = foothold_of(flock).y - foothold_of(&camera->focus_was).y;
    bool stood =
        flock->grounded && camera->focus_was.grounded && flock->leader == camera->focus_was.leader;
    Point carried = {member_info(world, flock->leader).carried,
                     stood && abs(sunk) <= FASTEST_RIDE ? sunk : 0};
    camera->ride = mix_places(camera->ride, vec2_from_point(carried), 0.1F);
}

/* This is all that the camera knows of the target. */
static void track_lean(Camera *camera, const World *world, const FlockInfo *flock) {
    AimInfo aim = world_aim(world);
    Point target = aim.target == NO_FOE ? flock->feet : foe_info(world, aim.target).feet;
    camera->lean = leaning(camera->lean, flock->feet, target, aim.charge);
}

static void track_peering(Camera *camera, Input input) {
    int peer = !!(input.buttons & BUTTON_DOWN) - !!(input.buttons & BUTTON_UP);
    camera->peer_ticks = peer ? camera->peer_ticks + (camera->peer_ticks < PEER_AFTER_TICKS) : 0;
    camera->peer = camera->peer_ticks == PEER_AFTER_TICKS ? (float)peer * look_reach : 0;
}

static Framing choose_goal(Camera *camera, const World *world, const FlockInfo *flock) {
    Vec2 screen = camera->screen_size;
    Edges edges = edges_with_boss(must_see(world, flock, lag_ticks()), world);
    float needed =
        fmaxf((edges.right - edges.left) / screen.x, (edges.bottom - edges.top) / screen.y);
    float least = fmaxf(least_span(flock), span_for_looming(camera->looming));
    needed = clamped(needed, least, fmaxf(widest_span, least));
    camera->span = fmaxf(needed, mix(camera->span, needed, narrowing));

    Vec2 half = {screen.x * camera->span / 2, screen.y * camera->span / 2};
    Vec2 feet = vec2_from_point(flock->feet);
    float level_bottom = (float)world_level(world)->height * TILE_UNITS;
    Vec2 centre = {feet.x + camera->lead, camera->footing.ground - half.y / 3};
    centre = (Vec2){centre.x + camera->aside.x, centre.y + camera->aside.y};
    centre.x += ((float)flock->velocity.x / PIXEL * 0.6F + camera->ride.x) * lag_ticks();
    centre.y += camera->ride.y * lag_ticks();
    if (level_bottom < 2 * half.y) {
        centre.y = level_bottom - half.y;
    }
    if (flock->form == FORM_TOWER) {
        centre.y = fminf(centre.y, (edges.top + edges.bottom) / 2);
    }
    if (flock->form == FORM_BRIDGE) {
        centre.x = mix(centre.x, (edges.left + edges.right) / 2, 0.7F);
    }
    centre.x = covering(centre.x + camera->lean.x, half.x, edges.left, edges.right);
    centre.y = covering(centre.y + camera->lean.y + camera->peer, half.y, edges.top, edges.bottom);
    return inside_level((Framing){centre, camera->span}, world_level(world), screen);
}

static bool is_brawl(const World *world) {
    return world_level(world)->mode == MODE_BRAWL;
}

void camera_reset(Camera *camera, const World *world, Vec2 screen_size) {
    WorldInfo info = world_info(world);
    *camera = (Camera){.screen_size = screen_size, .tick = info.tick};
    Framing framing =
        inside_level((Framing){vec2_from_point(info.firefly), least_span(&(FlockInfo){0})},
                     world_level(world), screen_size);
    if (is_brawl(world)) {
        framing = arena_watch_begin(&camera->arena, world, screen_size);
    } else if (info.focus != NO_MEMBER) {
        FlockInfo flock = focus_info(world);
        camera->focus_was = flock;
        camera->footing = footing_at(&flock);
        camera->lead = (float)member_info(world, info.focus).facing * furthest_lead(&flock);
        camera->aside = room_for_flood(&flock, camera->lead < 0 ? -1 : 1);
        framing = choose_goal(camera, world, &flock);
    }
    for (int stage = 0; stage < CAMERA_STAGES; stage++) {
        camera->stages[stage] = framing;
    }
    camera->shown_before = camera->shown = framing;
}

static void pursue(Camera *camera, const World *world, FlockInfo flock) {
    /* An heir hurries up from the end of the tail. Going back to meet her would be a lurch. */
    Point was = camera->focus_was.feet;
    bool on_her_way = flock.regrouping && (flock.feet.x != was.x || flock.feet.y != was.y);
    camera->focus_was = flock;
    if (on_her_way) {
        return;
    }
    footing_follow(&camera->footing, world, &flock);
    Framing goal = choose_goal(camera, world, &flock);
    float speed = hypotf((float)flock.velocity.x, (float)flock.velocity.y) / PIXEL;
    /* A boosted leader, or one half a level away, is worth hurrying for. */
    speed = fmaxf(fmaxf(top_speed, speed * 1.3F), framings_apart(camera->stages[0], goal) / 60);
    camera->stages[0] = step_toward(camera->stages[0], goal, speed, top_span_speed);
}

static void smooth(Camera *camera) {
    for (int stage = 1; stage < CAMERA_STAGES; stage++) {
        camera->stages[stage] =
            mix_framings(camera->stages[stage], camera->stages[stage - 1], smoothing);
    }
}

/* The shake is added last, or the smoothing would swallow it. */
static void show(Camera *camera, const World *world) {
    Framing shaken = camera->stages[CAMERA_STAGES - 1];
    Vec2 jolt = shake_advance(&camera->shake);
    jolt = camera->steady ? (Vec2){0, 0} : jolt;
    shaken.centre = (Vec2){shaken.centre.x + jolt.x, shaken.centre.y + jolt.y};
    camera->shown_before = camera->shown;
    camera->shown = inside_level(shaken, world_level(world), camera->screen_size);
    camera->tick = world_info(world).tick;
}

static bool has_screen(const Camera *camera, Vec2 screen_size) {
    return screen_size.x == camera->screen_size.x && screen_size.y == camera->screen_size.y;
}

/* A leader who regroups or has won is framed as if she stood still. */
static FlockInfo focus_of(const World *world) {
    FlockInfo flock = focus_info(world);
    if (flock.regrouping || world_info(world).status == STATUS_WON) {
        flock.velocity = (Point){0, 0};
        flock.grounded = true;
    }
    return flock;
}

void camera_tick(Camera *camera, const World *world, Input input, Vec2 screen_size) {
    if (happened(world, EVENT_RETRIED) || !has_screen(camera, screen_size)) {
        camera_reset(camera, world, screen_size);
        return;
    }
    WorldInfo info = world_info(world);
    if (is_brawl(world)) {
        camera->stages[0] = arena_watch_step(&camera->arena, world, camera->stages[0], lag_ticks());
    } else if (info.focus != NO_MEMBER) {
        FlockInfo flock = focus_of(world);
        track_ride(camera, world, &flock);
        track_heading(camera, &flock);
        track_flood(camera, &flock);
        track_lean(camera, world, &flock);
        /* On a perch, up and down steer its machine. */
        track_peering(camera, flock.perched ? (Input){0} : input);
        pursue(camera, world, flock);
    }
    /* A won world is never stepped again, so its last events may still be listed. */
    if (info.tick != camera->tick) {
        shake_for_events(&camera->shake, world_events(world), camera->shown.centre);
        shake_for_crash(&camera->shake, world);
    }
    smooth(camera);
    show(camera, world);
}

/* Undoing a retry can put the firefly far off the screen. */
static bool has_leapt(const Camera *camera, const World *world) {
    Vec2 firefly = vec2_from_point(world_info(world).firefly);
    return fabsf(firefly.x - camera->shown.centre.x) > camera->screen_size.x * camera->shown.span ||
           fabsf(firefly.y - camera->shown.centre.y) > camera->screen_size.y * camera->shown.span;
}

/* The focus leader, with the speed at which she is seen to go back over each of so many ticks. */
static FlockInfo focus_in_reverse(const Camera *camera, const World *world, int32_t ticks) {
    FlockInfo flock = focus_of(world);
    Point was = camera->focus_was.feet;
    Point speed = {(flock.feet.x - was.x) / ticks, (flock.feet.y - was.y) / ticks};
    flock.velocity =
        flock.leader == camera->focus_was.leader && abs(speed.x) + abs(speed.y) <= FASTEST_TRAVEL
            ? speed
            : (Point){0, 0};
    return flock;
}

/* It moves as much faster as time does. The lead is left as it is, so the way on is in view when
 * play resumes. */
void camera_rewound(Camera *camera, const World *world, Vec2 screen_size) {
    if (has_leapt(camera, world) || !has_screen(camera, screen_size)) {
        camera_reset(camera, world, screen_size);
        return;
    }
    WorldInfo info = world_info(world);
    int32_t ticks = SDL_clamp(camera->tick - info.tick, 1, MOST_TICKS_AT_ONCE);
    FlockInfo flock =
        info.focus != NO_MEMBER ? focus_in_reverse(camera, world, ticks) : (FlockInfo){0};
    camera->ride = camera->lean = (Vec2){0, 0};
    track_peering(camera, (Input){0});
    for (int32_t i = 0; i < ticks; i++) {
        if (info.focus != NO_MEMBER && !flock.regrouping) {
            pursue(camera, world, flock);
        }
        smooth(camera);
    }
    camera->focus_was = flock;
    show(camera, world);
}

Viewpoint camera_viewpoint(const Camera *camera, float blend) {
    Framing shown = mix_framings(camera->shown_before, camera->shown, blend);
    return (Viewpoint){shown.centre, 1 / shown.span};
}
