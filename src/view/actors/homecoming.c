#include "view/actors/homecoming.h"
#include "pecking/sim/tuning.h"
#include "view/actors/motion.h"
#include "view/actors/room.h"

/* From the feet of a coop to the sill of its door. */
static const Vec2 doorway = {0, -12};
/* Distances along the line are in crumbs: ticks of running. */
static const float last_leap = 20;
static const float fastest = 7;
static const float deepest_drop = 16 * TILE_UNITS;

/* How high she hops for joy, at this moment. */
static float joy(Actor *hen, float ticks) {
    hen->role.mood = MOOD_GLAD;
    hen->role.flapping = true;
    return arch(1.4F * fraction(ticks / 28 + trait(hen->id, TRAIT_RHYTHM))) * 8 *
           ramp(ticks, 0, 10);
}

/* She leaps to the far side of the door, out of the way of her flock. */
static void usher(const Cast *cast, Actor *leader) {
    Vec2 coop = vec2_from_point(cast->win.at);
    float ticks = (float)cast->won_ticks;
    float leap = fminf(ticks / 24, 1);
    int32_t side = leader->anchor.x < coop.x ? 1 : -1;
    Vec2 porch = {coop.x + doorway.x + (float)side * 21, coop.y + doorway.y};
    Vec2 feet = mix_places(leader->anchor, porch, leap);
    feet.y -= arch(leap) * 18 + joy(leader, ticks - 24);
    leader->role.turn = leap < 1 ? side : -side;
    actor_fly_to(leader, feet, leader->now.size);
}

/* She comes down from a jump or a tower, then hops for joy. */
static void cheer(Actor *hen, const Room *room, float ticks) {
    Vec2 feet = {hen->anchor.x + hen->offset.x, hen->anchor.y};
    float drop = room_underfoot(room, feet, deepest_drop);
    feet.y += hen->offset.y + (drop < deepest_drop ? fminf(drop, ticks * ticks * 0.1F) : 0);
    feet.y -= room_overhead(room, feet, joy(hen, ticks));
    actor_fly_to(hen, feet, hen->now.size);
}

/* Place 0 is the leader's, and place 1 her first follower's. */
static Vec2 along_line(const World *world, const FlockInfo *flock, float place) {
    int32_t ahead = SDL_min((int32_t)place, flock->follower_count - 1);
    Point from = ahead > 0 ? member_info(world, flock->followers[ahead - 1]).feet : flock->feet;
    Point to = member_info(world, flock->followers[ahead]).feet;
    return mix_places(vec2_from_point(from), vec2_from_point(to), place - (float)ahead);
}

static void run_home(const Cast *cast, const FlockInfo *flock, Actor *hen) {
    float spacing = fminf(SLOT_SPACING_CRUMBS, (float)TAIL_CRUMBS / (float)flock->follower_count);
    float start = (float)(hen->nth + 1) * spacing;
    float to_go = start - (float)cast->won_ticks;
    Vec2 place = along_line(cast->world, flock, fmaxf(to_go, 0) / spacing);
    /* A wave narrows like a funnel as it nears the door. */
    float spread = clamped((to_go + last_leap) / fminf(start + last_leap, 70), 0, 1);
    Vec2 offset =
        room_confine(&cast->room, place, (Vec2){hen->offset.x * spread, hen->offset.y * spread});
    Vec2 coop = vec2_from_point(cast->win.at);
    float leap = clamped(-to_go / last_leap, 0, 1);
    Vec2 goal = mix_places((Vec2){place.x + offset.x, place.y + offset.y},
                           (Vec2){coop.x + doorway.x, coop.y + doorway.y}, leap);
    goal.y -= arch(leap) * 12;

    Vec2 was = hen->now.feet;
    Vec2 feet = {ease(was.x, goal.x, 1, fastest), ease(was.y, goal.y, 1, fastest)};
    hen->role.turn = (feet.x == was.x ? hen->now.facing : feet.x - was.x) < 0 ? -1 : 1;
    hen->role.mood = leap > 0 ? MOOD_GLAD : MOOD_CALM;
    hen->role.shade = hen->now.shade;
    actor_fly_to(hen, feet, fminf(hen->now.size, 1 - ramp(leap, 0.6F, 1)));
}

/* A form falls apart where it stands. */
static void leave_seat(Actor *hen, const Room *room) {
    hen->seated = false;
    hen->offset = room_confine(room, hen->anchor, (Vec2){hen->offset.x, 0});
    hen->now.size = fmaxf(hen->now.size, 0.9F);
    hen->now.shade = 0;
    hen->now.tilt = remainderf(hen->now.tilt, FULL_TURN);
    actor_leap(hen, room, hen->anchor, 0);
    /* Her run home eases on from where she is shown, which adds to the arc. */
    hen->leap.height /= 3;
}

void homecoming_tick(Cast *cast) {
    cast->props.count = 0;
    floods_come_home(cast->floods, &cast->room, cast->win.hen, vec2_from_point(cast->win.at));
    FlockInfo winners = flock_info_of(cast->world, cast->win.hen);
    for (int32_t i = 0; i < cast->shown_count; i++) {
        Actor *hen = cast->shown[i];
        hen->fresh = false;
        hen->ride = (Vec2){0, 0};
        if (i < cast->sleeper_count) {
            hen->before = hen->now;
            continue;
        }
        if (hen->seated) {
            leave_seat(hen, &cast->room);
        }
        hen->role = (Role){0};
        hen->rest = 0;
        hen->engulfed *= 0.9F;
        if (hen->id == winners.leader) {
            usher(cast, hen);
        } else if (hen->info.leader == winners.leader) {
            run_home(cast, &winners, hen);
        } else {
            cheer(hen, &cast->room, (float)cast->won_ticks);
        }
    }
}
