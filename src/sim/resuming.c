/* Carries the flocks of a world over into an edited level, as its leaders. */
#include "pecking/sim/arithmetic.h"
#include "pecking/sim/observe.h"
#include "pecking/sim/placing.h"
#include "sim/layout.h"
#include <string.h>

/* How far a leader who is over a gap looks for its edge: half of the longest bridge, and more. */
enum { WIDEST_GAP = 16 };

typedef struct {
    const World *world;
    Level *old_ground, *new_ground; /* only maps, with the doors shut */
    Entity *leaders;                /* one for each flock that is carried over, the focus first */
    int32_t leader_count;
    bool *is_carried; /* by the id of a flock's leader */
    int32_t *woken;   /* by cell of the edited level: the carried hens whose heap was there */
} Move;

/* Without entities, level_has_footing need not search for doors. */
static Level *ground_of(const Level *level) {
    Level *ground = level_create(level->width, level->height, 0);
    if (!ground) {
        return NULL;
    }
    layout_copy_tiles(ground->tiles, level);
    return ground;
}

/* In mid-leap, on a bridge or in a doorway she had no footing to lose, and takes the nearest. */
static bool find_footing(const Move *move, Point *feet) {
    feet->y = most(feet->y, TILE);
    int32_t reach = level_has_footing(move->old_ground, *feet) ? 0 : WIDEST_GAP;
    for (int32_t aside = 0; abs(aside) <= reach; aside = aside < 0 ? -aside : -aside - 1) {
        Point place = {feet->x + aside * TILE, feet->y};
        if (level_has_footing(move->new_ground, place)) {
            *feet = place;
            return true;
        }
    }
    return false;
}

static bool carry_flock(Move *move, FlockInfo flock) {
    if (!find_footing(move, &flock.feet)) {
        return false;
    }
    int32_t x = cell_of(flock.feet.x);
    int32_t y = cell_of(flock.feet.y - 1);
    move->leaders[move->leader_count++] = (Entity){
        ENTITY_LEADER, x, y, flock.follower_count, .boost = FACTOR_ONE, .to_x = x, .to_y = y};
    move->is_carried[flock.leader] = true;
    return true;
}

static bool carry_flocks(Move *move) {
    WorldInfo info = world_info(move->world);
    if (info.focus == NO_MEMBER || !carry_flock(move, flock_info_of(move->world, info.focus))) {
        return false;
    }
    for (int32_t nth = 0; nth < info.leaders; nth++) {
        FlockInfo flock = flock_info(move->world, nth);
        if (flock.leader != info.focus) {
            carry_flock(move, flock);
        }
    }
    return true;
}

static bool hen_is_carried(const Move *move, MemberId hen) {
    MemberInfo info = member_info(move->world, hen);
    return move->is_carried[info.behaviour == BEHAVIOUR_FOLLOWER ? info.leader : hen];
}

/* NULL for anything but a heap inside the edited map. */
static int32_t *woken_at(const Move *move, const Entity *heap) {
    const Level *map = move->new_ground;
    bool counts = heap->type == ENTITY_HEN && heap->x < map->width && heap->y < map->height;
    return counts ? &move->woken[heap->y * map->width + heap->x] : NULL;
}

/* All that were designed, less those left behind: so it also counts what earlier moves carried. */
static void count_woken(Move *move, const Level *before) {
    for (int32_t i = 0; i < before->entity_count; i++) {
        int32_t *woken = woken_at(move, &before->entities[i]);
        if (woken) {
            *woken += before->entities[i].count;
        }
    }
    const Level *played = world_level(move->world);
    MemberId hen = 0;
    for (int32_t i = 0; i < played->entity_count; i++) {
        int32_t *woken = woken_at(move, &played->entities[i]);
        for (MemberId end = hen + entity_hen_count(&played->entities[i]); hen < end; hen++) {
            if (woken && !hen_is_carried(move, hen)) {
                --*woken;
            }
        }
    }
}

/* False when none is left in the heap. */
static bool thin_out(Move *move, Entity *entity) {
    int32_t *woken = woken_at(move, entity);
    int32_t gone = woken ? clamp(*woken, 0, entity->count) : 0;
    if (woken) {
        *woken -= gone;
        entity->count -= gone;
    }
    return !woken || entity->count > 0;
}

/* The carried flocks stand in for the leaders that the level had before, and take their boosts. */
static bool repopulate(Level *level, Move *move, int32_t old_leaders) {
    int32_t count = move->leader_count;
    Entity *entities = calloc((size_t)count + (size_t)level->entity_count, sizeof *entities);
    if (!entities) {
        return false;
    }
    memcpy(entities, move->leaders, (size_t)count * sizeof *entities);
    int32_t replaced = 0;
    for (int32_t i = 0; i < level->entity_count; i++) {
        Entity entity = level->entities[i];
        if (entity.type == ENTITY_LEADER && replaced < old_leaders) {
            if (replaced < move->leader_count) {
                entities[replaced].boost = entity.boost;
            }
            replaced++;
        } else if (thin_out(move, &entity)) {
            entities[count++] = entity;
        }
    }
    free(level->entities);
    level->entities = entities;
    level->entity_count = count;
    return count <= LEVEL_MAX_ENTITIES && level_hen_count(level) <= LEVEL_MAX_HENS;
}

Level *level_resuming(const Level *edited, const Level *before, const World *world) {
    WorldInfo info = world_info(world);
    Move move = {.world = world,
                 .old_ground = ground_of(before),
                 .new_ground = ground_of(edited),
                 .leaders = calloc((size_t)info.leaders + 1, sizeof *move.leaders),
                 .is_carried = calloc((size_t)info.hens, sizeof *move.is_carried),
                 .woken =
                     calloc((size_t)edited->width * (size_t)edited->height, sizeof *move.woken)};
    Level *level = level_copy(edited);
    bool made = level && move.old_ground && move.new_ground && move.leaders && move.is_carried &&
                move.woken && carry_flocks(&move);
    if (made) {
        count_woken(&move, before);
        made = repopulate(level, &move, level_count_entities(before, ENTITY_LEADER));
    }
    level_destroy(move.old_ground);
    level_destroy(move.new_ground);
    free(move.leaders);
    free(move.is_carried);
    free(move.woken);
    if (!made) {
        level_destroy(level);
        return NULL;
    }
    return level;
}
