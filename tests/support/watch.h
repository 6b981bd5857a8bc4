/* What must hold of a hive, checked from outside the code that keeps it so. */
#pragma once
#include "pecking/sim/events.h"
#include "pecking/sim/observe.h"

/* Every follower is in the line of exactly one living leader, and every count is right. */
void assert_hive_is_whole(const World *world);

/* Reads tiles and platforms directly, and shares no code with the simulation's collisions. */
bool hen_overlaps(const World *world, MemberId hen, Tile tile);
bool hen_is_on_platform(const World *world, MemberId hen);
bool hen_is_supported(const World *world, MemberId hen);

FlockInfo focus_flock(const World *world);
Point feet_of(const World *world, MemberId hen);

enum { WATCH_MAX_HENS = 1024 };

typedef struct {
    World *world;
    uint32_t seed; /* for messages */
    MemberInfo before[WATCH_MAX_HENS];
    Point hover_at[WATCH_MAX_HENS];
    int32_t hover_ticks[WATCH_MAX_HENS];
    bool is_at_risk[WATCH_MAX_HENS];
    int32_t longest_step;
    bool has_whisked; /* in this tick */
    bool may_whisk;
    int32_t still_ticks;              /* since any hen last moved */
    int32_t events[EVENT_KIND_COUNT]; /* how many of each were seen */
} Watch;

/* A watched world that takes over the level; watch_finish destroys all three. */
Watch *watch_begin(Level *level);
void watch_finish(Watch *watch);

/* Steps the world. Fails if a hen is in a wall, or a follower or a safe sleeper is lost, or a
 * follower enters a shut door, hovers for over 15 ticks, moves over 9 pixels beyond what wind and
 * platforms add, or has a cursor on an overwritten crumb. */
void watch_step(Watch *watch, Input input);
/* For a world that is someone else's to step: adopt it, again after any leap in its time, and call
 * the other after each step for the same checks. */
void watch_adopt(Watch *watch, World *world);
void watch_check_step(Watch *watch);
void watch_hold(Watch *watch, unsigned buttons, int32_t ticks);

/* Lets go until all is still. Fails unless every hen then has a floor, and every line is near its
 * leader and in order. Returns how many ticks that took after the last leader stopped. */
int32_t watch_come_to_rest(Watch *watch);

/* Holds buttons until an event of a kind happens, and returns it. Fails after `patience` ticks. */
Event watch_until(Watch *watch, unsigned buttons, EventKind kind, int32_t patience);

/* The leader's line is exactly these hens, in order. */
void assert_line_is(const World *world, MemberId leader, const MemberId *hens, size_t size);
#define ASSERT_LINE(world, leader, ...)                                                            \
    assert_line_is(world, leader, (MemberId[]){__VA_ARGS__}, sizeof((MemberId[]){__VA_ARGS__}))
