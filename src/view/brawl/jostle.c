#include "view/brawl/jostle.h"
#include "view/actors/motion.h"
#include <stdlib.h>

/* Hens nearer than this push each other out to it. */
static const float elbow_room = 12;

Footprint footprint_of(Brawler *hen, float weight) {
    Vec2 feet = hen->actor.anchor;
    return (Footprint){hen, cell_at(feet.y + TILE_UNITS / 2), feet.x, weight};
}

static int by_place(const void *first, const void *second) {
    const Footprint *a = first;
    const Footprint *b = second;
    if (a->storey != b->storey) {
        return a->storey - b->storey;
    }
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->hen > b->hen) - (a->hen < b->hen);
}

static bool touch(const Footprint *a, const Footprint *b) {
    return a->storey == b->storey && fabsf(a->x - b->x) < elbow_room;
}

/* The neighbours on one side of a hen. A running sum makes a throng cost no more than a file. */
typedef struct {
    double count, sum_of_x;
} Side;

static void side_count(Side *side, const Footprint *print, int32_t change) {
    side->count += (double)print->weight * change;
    side->sum_of_x += (double)print->x * print->weight * change;
}

/* Each neighbour gives 1 when she is on the very spot, and 0 at a full elbow's room. */
static float pressure(Side side, float x) {
    return (float)side.count - (float)fabs(side.sum_of_x - (double)x * side.count) / elbow_room;
}

float pile_height(float throng) {
    return fminf(6.5F * sqrtf(fmaxf(throng - 2.5F, 0)), JOSTLE_HEIGHT);
}

static void give_way(Brawler *hen, const Room *room, float from_left, float from_right) {
    Actor *actor = &hen->actor;
    float throng = from_left + from_right;
    hen->throng = actor->fresh ? throng : mix(hen->throng, throng, 0.1F);
    if (hen->singled_out || throng <= 0.001F) {
        return;
    }
    float side = (from_left - from_right) / throng;
    float aside =
        side * fminf(throng * elbow_room / 2, fminf(14 + 3 * sqrtf(throng), JOSTLE_REACH));
    if (actor->info.pose == POSE_GROUNDED) {
        Leeway floor = room_on_floor(room, actor->anchor, fabsf(aside));
        aside = clamped(aside, -floor.left, floor.right);
    }
    /* Those at the back are drawn first, and stand highest. */
    float back = 1 - trait(actor->id, TRAIT_LAYER);
    float pile = pile_height(throng) * (1 - 0.7F * side * side);
    actor->role.offset = (Vec2){aside, -pile * fmaxf(back * 1.25F - 0.25F, 0)};
    actor->role.shade = back * ramp(throng, 3, 20) * 0.5F;
}

static void stand_abreast(Brawler *hen, const Room *room, float from_left, float from_right) {
    (void)room;
    hen->actor.role.offset.x = (from_left - from_right) * elbow_room / 2;
}

typedef void Response(Brawler *hen, const Room *room, float from_left, float from_right);

static void press(const Footprint *prints, int32_t count, const Room *room, Response *respond) {
    Side left = {0};
    Side right = {0};
    int32_t first = 0;
    int32_t end = 0;
    for (int32_t i = 0; i < count; i++) {
        for (; end < count && touch(&prints[i], &prints[end]); end++) {
            side_count(&right, &prints[end], 1);
        }
        for (; !touch(&prints[i], &prints[first]); first++) {
            side_count(&left, &prints[first], -1);
        }
        side_count(&right, &prints[i], -1);
        /* Those whom she is shown for are all about her. */
        float unseen = (prints[i].weight - 1) / 4;
        respond(prints[i].hen, room, pressure(left, prints[i].x) + unseen,
                pressure(right, prints[i].x) + unseen);
        side_count(&left, &prints[i], 1);
    }
}

void jostle(Footprint *prints, int32_t count, const Room *room) {
    qsort(prints, (size_t)count, sizeof *prints, by_place);
    press(prints, count, room, give_way);

    Footprint players[MAX_PLAYERS];
    int32_t player_count = 0;
    for (int32_t i = 0; i < count; i++) {
        if (brawler_is_players(prints[i].hen)) {
            players[player_count++] = footprint_of(prints[i].hen, 1);
        }
    }
    press(players, player_count, room, stand_abreast);
}
