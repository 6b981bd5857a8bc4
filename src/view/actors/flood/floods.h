/* Which crowds are floods: huge flocks, huge heaps, and what is left of either as it pours away. */
#pragma once
#include "view/actors/flood/flood.h"
#include "view/actors/heaps.h"

enum { MOST_FLOODS = 12 };

typedef struct {
    Flood flood;
    bool used, called;
    MemberId leader, witness; /* the second is one of its hens, who tells where they have gone */
} FloodSlot;

/* Zeroed, it has none. */
typedef struct {
    FloodSlot slots[MOST_FLOODS];
} Floods;

/* Follows the flocks and mounds that can reach the stage. On a `cut` nothing eases. */
void floods_follow(Floods *floods, const Room *room, const Heaps *heaps, Box stage, int32_t ticks,
                   bool cut);
/* In place of that after a win: the winners pour into the coop. */
void floods_come_home(Floods *floods, const Room *room, MemberId winner, Vec2 coop);

/* The flood that follows this leader, or NULL. */
const Flood *floods_find(const Floods *floods, MemberId leader);
/* How far under the top of any flood this place is, or 0. */
float floods_depth_at(const Floods *floods, Vec2 place);
/* The hens of the largest flood by this place. One that is further off counts for fewer. */
float floods_looming(const Floods *floods, Vec2 place);
