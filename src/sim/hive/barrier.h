/* A door that shuts across a trail. Hens who are in the doorway carry on. The rest wait at the last
 * resting place before it, and skip ahead if the trail comes back to their side. Those who have
 * waited too long fall asleep there, to be fetched. */
#pragma once
#include "sim/hive/trail.h"

/* Finds the first crumb that bars the way from one cursor to another, ahead or behind. */
bool barrier_find(const Trail *trail, Cursor from, Cursor goal, Cursor *barred);
/* Whether a door is between a follower and her leader. */
bool barrier_parts(const World *world, const Flock *flock, MemberId hen);

bool barrier_wait_or_skip(World *world, MemberId hen, Cursor goal);

/* True if a door bars a rider's way to a goal. Dealing with it has then taken up her tick. */
static inline bool barrier_holds_up(World *world, MemberId hen, Cursor goal) {
    return world->trails[world->hens.trail[hen]].marks_in_use & CRUMB_SHUT_IN &&
           barrier_wait_or_skip(world, hen, goal);
}

/* For a flier who is stuck. True, and she waits, if she is a follower and a door is the cause. */
bool barrier_stops_flight(World *world, MemberId hen, Point goal);

/* After a flock's followers have moved. */
void barrier_give_up_waiting(World *world, Flock *flock);
