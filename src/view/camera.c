/* Each tick picks a goal, which may leap about, and passes it through a speed limit and two
 * smoothing stages. That alone bounds the acceleration, whatever the goal does. */
#include "view/camera.h"
#include "pecking/sim/observe.h"
#include "pecking/sim/tuning.h"
#include "view/actors/motion.h"
#include "view/happenings.h"
#include <stdlib.h>

/* Lengths are units and speeds are units a tick. */
static const float top_speed = 9;
static const float top_span_speed = 0.02F;
static const float smoothing = 0.16F;
static const float narrowing = 0.015F;
static const float widest_span = 1 / 0.45F;
static const float look_ahead = 44;
static const float look_reach = 96;
static const float jump_height = 4 * TILE_UNITS;
static const float deepest_peek = 11 * TILE_UNITS;
/* The room kept around a leader's feet. Above her are the firefly and the HUD. */
static const float room_beside = 6 * TILE_UNITS;
static const float room_above = 4.5F * TILE_UNITS;
static const float room_below = 2.5F * TILE_UNITS;
static const float room_for_company = TILE_UNITS;
enum { PEER_AFTER_TICKS = 14 };

typedef struct {
    float left, top, right, bottom;
} Edges;

/* How many ticks the shown framing trails a goal that moves steadily. */
static float lag_ticks(void) {
    return (CAMERA_STAGES - 1) * (1 - smoothing) / smoothing;
}

/* The first floor or danger under her feet, looking no further than `reach`. */
static float floor_below(const Level *level, Point feet, float reach) {
    float limit = vec2_from_point(feet).y + reach;
    for (int32_t row = cell_of(feet.y); (float)row * TILE_UNITS < limit; row++) {
        Tile tile = level_tile(level, cell_of(feet.x), row);
        if (tile != TILE_AIR && tile != TILE_CORN && row * TILE >= feet.y) {
            return (float)row * TILE_UNITS;
        }
    }
    return limit;
}

/* A jump leaves the framed ground alone. Only landing, or leaving a jump's range, moves it. */
static void track_ground(Camera *camera, const Level *level, const FlockInfo *flock) {
    float feet = vec2_from_point(flock->base).y;
    camera->footing = flock->grounded ? feet : fminf(camera->footing, feet + jump_height);
    /* The deeper a fall, the further down it peeks, so a hop to a lower ledge is no plunge. */
    float fallen = feet - camera->footing;
    camera->ground = fallen > 0
                         ? floor_below(level, flock->feet, fminf(fallen * 1.2F, deepest_peek))
                         : camera->footing;
}

/* The lead builds up as she runs and stays when she stops, so a tap the other way moves little. */
static void track_heading(Camera *camera, const FlockInfo *flock) {
    float pace = within((float)flock->velocity.x / RUN_SPEED, -1, 1);
    camera->lead = within(camera->lead + pace * 1.4F, -look_ahead, look_ahead);
}

static Vec2 track_looking(Camera *camera, Input input) {
    int peer = !!(input.buttons & BUTTON_DOWN) - !!(input.buttons & BUTTON_UP);
    camera->peer_ticks = peer ? camera->peer_ticks + (camera->peer_ticks < PEER_AFTER_TICKS) : 0;
    float down = camera->peer_ticks == PEER_AFTER_TICKS ? (float)peer : (float)input.look_y / 127;
    return (Vec2){(float)input.look_x / 127 * look_reach, down * look_reach};
}

static Edges room_for(const Level *level, const FlockInfo *flock) {
    Vec2 feet = vec2_from_point(flock->feet);

    /* On a tower, the jump off its top is already in view. */
    float above = room_above + (flock->form == FORM_TOWER ? jump_height / 2 : 0);
    /* The view trails its goal, so the goal holds the place that she will have fallen to. */
    float fall = flock->grounded ? 0 : fmaxf((float)flock->velocity.y / PIXEL, 0) * lag_ticks();
    float below = floor_below(level, flock->base, fall) + room_below;
    return (Edges){feet.x - room_beside, feet.y - above, feet.x + room_beside, below};
}

/* Leaders beyond the usual leash are left out: a level may keep them awake at any distance. */
static Edges must_see(const World *world, const FlockInfo *focus) {
    Edges all = room_for(world_level(world), focus);
    int32_t leaders = world_info(world).leaders;
    for (int32_t nth = 0; nth < leaders; nth++) {
        FlockInfo flock = flock_info(world, nth);
        if (abs(flock.feet.x - focus->feet.x) <= LOST_ACROSS + 2 * TILE &&
            abs(flock.feet.y - focus->feet.y) <= LOST_UP_OR_DOWN + 3 * TILE) {
            Edges room = room_for(world_level(world), &flock);
            if (leaders > 1) {
                /* The view is tight here, so it holds her jumps in advance and need not bob. */
                float floor = floor_below(world_level(world), flock.feet, jump_height);
                room.top = fminf(room.top, floor - jump_height - room_above) - room_for_company;
                room.bottom += room_for_company;
            }
            all = (Edges){fminf(all.left, room.left), fminf(all.top, room.top),
                          fmaxf(all.right, room.right), fmaxf(all.bottom, room.bottom)};
        }
    }
    return all;
}

/* Close on a few hens, wider once the tail is at full length, and wider again for a wave. */
static float span_for_crowd(int32_t followers) {
    float doublings = log2f((float)followers + 1);
    return 0.76F + 0.12F * ramp(doublings, 2, 4.5F) + 0.34F * ramp(doublings, 5, 11);
}

/* The nearest centre that shows from `low` to `high`, or their middle when they do not fit. */
static float covering(float centre, float half, float low, float high) {
    return high - low > 2 * half ? (low + high) / 2 : within(centre, high - half, low + half);
}

static Framing inside_level(Framing framing, const Level *level, Vec2 screen_size) {
    Vec2 half = {screen_size.x * framing.span / 2, screen_size.y * framing.span / 2};
    float width = (float)level->width * TILE_UNITS;
    framing.centre.x =
        width < 2 * half.x ? width / 2 : within(framing.centre.x, half.x, width - half.x);
    framing.centre.y = fminf(framing.centre.y, (float)level->height * TILE_UNITS - half.y);
    return framing;
}

static Framing choose_goal(Camera *camera, const World *world, const FlockInfo *flock, Vec2 look) {
    Vec2 screen = camera->screen_size;
    Edges edges = must_see(world, flock);
    float needed =
        fmaxf((edges.right - edges.left) / screen.x, (edges.bottom - edges.top) / screen.y);
    needed = within(needed, span_for_crowd(flock->follower_count), widest_span);
    camera->span = fmaxf(needed, mix(camera->span, needed, narrowing));

    Vec2 half = {screen.x * camera->span / 2, screen.y * camera->span / 2};
    Vec2 feet = vec2_from_point(flock->feet);
    float level_bottom = (float)world_level(world)->height * TILE_UNITS;
    Vec2 centre = {feet.x + camera->lead, camera->ground - half.y / 3};
    centre.x += (float)flock->velocity.x / PIXEL * lag_ticks() * 0.6F;
    if (level_bottom < 2 * half.y) {
        centre.y = level_bottom - half.y;
    }
    if (flock->form == FORM_TOWER) {
        centre.y = fminf(centre.y, (edges.top + edges.bottom) / 2);
    }
    centre.x = covering(centre.x + look.x, half.x, edges.left, edges.right);
    centre.y = covering(centre.y + look.y, half.y, edges.top, edges.bottom);
    return inside_level((Framing){centre, camera->span}, world_level(world), screen);
}

static Framing mix_framings(Framing from, Framing to, float amount) {
    return (Framing){mix_places(from.centre, to.centre, amount), mix(from.span, to.span, amount)};
}

/* Along a straight line, so that the framing stays inside the level on the way. */
static Framing step_toward(Framing from, Framing to, float leader_speed) {
    float distance = hypotf(to.centre.x - from.centre.x, to.centre.y - from.centre.y);
    /* A boosted leader, or one half a level away, is worth hurrying for. */
    float speed = fmaxf(fmaxf(top_speed, leader_speed * 1.3F), distance / 60);
    float ticks = fmaxf(distance / speed, fabsf(to.span - from.span) / top_span_speed);
    return mix_framings(from, to, 1 / fmaxf(ticks, 1));
}

void camera_reset(Camera *camera, const World *world, Vec2 screen_size) {
    WorldInfo info = world_info(world);
    *camera = (Camera){.screen_size = screen_size};
    Framing framing = inside_level((Framing){vec2_from_point(info.firefly), span_for_crowd(0)},
                                   world_level(world), screen_size);
    if (info.focus != NO_MEMBER) {
        FlockInfo flock = flock_info_of(world, info.focus);
        camera->ground = camera->footing = vec2_from_point(flock.base).y;
        camera->lead = (float)member_info(world, info.focus).facing * look_ahead;
        framing = choose_goal(camera, world, &flock, (Vec2){0, 0});
    }
    for (int stage = 0; stage < CAMERA_STAGES; stage++) {
        camera->stages[stage] = framing;
    }
    camera->shown_before = framing;
}

static void pursue(Camera *camera, const World *world, FlockInfo flock, Input input) {
    /* An heir hurries up from the end of the tail. Going back to meet her would be a lurch. */
    bool on_her_way = flock.regrouping &&
                      (flock.feet.x != camera->focus_was.x || flock.feet.y != camera->focus_was.y);
    camera->focus_was = flock.feet;
    if (on_her_way) {
        return;
    }
    if (flock.regrouping || world_info(world).status == STATUS_WON) {
        flock.velocity = (Point){0, 0};
        flock.grounded = true;
    }
    track_ground(camera, world_level(world), &flock);
    track_heading(camera, &flock);
    Framing goal = choose_goal(camera, world, &flock, track_looking(camera, input));
    float speed = hypotf((float)flock.velocity.x, (float)flock.velocity.y) / PIXEL;
    camera->stages[0] = step_toward(camera->stages[0], goal, speed);
}

void camera_tick(Camera *camera, const World *world, Input input, Vec2 screen_size) {
    if (happened(world, EVENT_RETRIED) || screen_size.x != camera->screen_size.x ||
        screen_size.y != camera->screen_size.y) {
        camera_reset(camera, world, screen_size);
        return;
    }
    camera->shown_before = camera->stages[CAMERA_STAGES - 1];
    MemberId focus = world_info(world).focus;
    if (focus != NO_MEMBER) {
        pursue(camera, world, flock_info_of(world, focus), input);
    }
    for (int stage = 1; stage < CAMERA_STAGES; stage++) {
        camera->stages[stage] =
            mix_framings(camera->stages[stage], camera->stages[stage - 1], smoothing);
    }
}

Viewpoint camera_viewpoint(const Camera *camera, float blend) {
    Framing shown = mix_framings(camera->shown_before, camera->stages[CAMERA_STAGES - 1], blend);
    return (Viewpoint){shown.centre, 1 / shown.span};
}
