/* The hens of a brawl who are near enough to be seen. The rest cost one look each tick. */
#pragma once
#include "view/brawl/headcount.h"
#include "view/brawl/jostle.h"

typedef struct {
    const World *world;
    Room room;
    Brawler *hens; /* by id */
    int32_t hen_count;
    int32_t *seen_on; /* by id: the last beat that she was shown in, without a look at her record */
    MemberId *by_depth; /* every hen, from back to front */
    Brawler **shown;    /* in that order */
    int32_t shown_count;
    Footprint *prints; /* scratch */
    Box stage;         /* those in it whom the headcount picks are shown, and each player's hen */
    Headcount headcount;
    Beat beat;
    Temper temper;
} Troupe;

/* The world must outlive it. False when out of memory; free it either way. */
bool troupe_init(Troupe *troupe, const World *world, Box stage);
void troupe_free(Troupe *troupe);

/* Call once after each world_step. */
void troupe_tick(Troupe *troupe, Box stage, float seconds);
/* Shows the world as it is, with nothing eased. */
void troupe_cut(Troupe *troupe, Box stage);
/* Cuts, unless the stage holds this box already. */
void troupe_cover(Troupe *troupe, Box box);

/* NULL for NO_MEMBER, and for a hen who is not shown. */
const Brawler *troupe_find(const Troupe *troupe, MemberId hen);
