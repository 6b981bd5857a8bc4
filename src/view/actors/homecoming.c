#include "view/actors/homecoming.h"
#include "view/actors/motion.h"
#include "view/actors/room.h"

/* From the feet of a coop to the sill of its door. */
static const Vec2 doorway = {0, -12};
static const float flight_ticks = 26;

static Vec2 nearest_door(const Level *level, Vec2 place) {
    Vec2 nearest = place;
    float least = INFINITY;
    for (int32_t i = 0; i < level->entity_count; i++) {
        const Entity *entity = &level->entities[i];
        Vec2 feet = vec2_from_point(feet_in_cell(entity->x, entity->y));
        float distance = hypotf(feet.x - place.x, feet.y - place.y);
        if (entity->type == ENTITY_COOP && distance < least) {
            least = distance;
            nearest = (Vec2){feet.x + doorway.x, feet.y + doorway.y};
        }
    }
    return nearest;
}

/* Where she stood when the level was won. */
static Vec2 starting_place(const Actor *hen) {
    return (Vec2){hen->anchor.x + hen->offset.x, hen->anchor.y + hen->offset.y};
}

/* She comes down from a jump or a tower, then hops for joy. */
static void cheer(Actor *hen, const Level *level, float ticks) {
    Vec2 feet = starting_place(hen);
    float drop = room_underfoot(level, feet, 16 * TILE_UNITS);
    feet.y += drop < 16 * TILE_UNITS ? fminf(drop, ticks * ticks * 0.1F) : 0;
    float hop = arch(fmodf(ticks, 30) / 22) * 12;
    feet.y -= room_overhead(level, feet, hop);
    actor_fly_to(hen, feet, hen->now.size);
}

static void go_in(Actor *hen, Vec2 door, float ticks) {
    Vec2 from = starting_place(hen);
    float distance = hypotf(door.x - from.x, door.y - from.y);
    float wait = 6 + fminf(distance * 0.22F, 70) + trait(hen->id, TRAIT_TEMPER) * 6;
    float progress = within((ticks - wait) / (flight_ticks + fminf(distance * 0.08F, 24)), 0, 1);
    float bounce =
        arch(fraction(ticks / 20 + trait(hen->id, TRAIT_RHYTHM))) * 5 * ramp(ticks, 0, 8);
    Vec2 feet = mix_places(from, door, ramp(progress, 0, 1) * 0.5F + progress * 0.5F);
    feet.y -= arch(progress) * fminf(14 + distance * 0.16F, 52) + bounce * (1 - progress);
    hen->role.turn = door.x < from.x ? -1 : 1;
    actor_fly_to(hen, feet, 1 - ramp(progress, 0.82F, 1));
}

void homecoming_tick(Cast *cast) {
    const Level *level = world_level(cast->world);
    Vec2 door = nearest_door(level, vec2_from_point(world_info(cast->world).firefly));
    float ticks = (float)cast->won_ticks;
    for (int32_t i = 0; i < cast->shown_count; i++) {
        Actor *hen = cast->shown[i];
        hen->just_landed = hen->just_woke = hen->fresh = false;
        if (i < cast->sleeper_count) {
            hen->before = hen->now;
            continue;
        }
        hen->role = (Role){.mood = MOOD_GLAD, .flapping = true};
        if (i < cast->first_leader) {
            go_in(hen, door, ticks);
        } else {
            cheer(hen, level, ticks);
        }
    }
}
