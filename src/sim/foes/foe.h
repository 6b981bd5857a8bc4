/* Foxes and hawks. What they share is here: who they notice, carrying a hen, fright and pecks.
 * Each collides as a hen does, and how each takes to a form is in that form's FormRules. */
#pragma once
#include "sim/forms/form.h"

void foes_place(World *world);
void foes_step(World *world);

bool foe_can_be_pecked(const World *world, const Foe *foe);
/* He lets go of his hen, who joins this flock. A hard peck drives a fox or a hawk off for good. */
void foe_pecked(World *world, Foe *foe, Flock *flock, bool hard);

/* For each kind's own file */

static inline const Entity *foe_entity(const World *world, const Foe *foe) {
    return &world->level->entities[foe->entity];
}

/* One tick of moving by his mood. `near` is the nearest flock that he can see, or NULL. */
void fox_step(World *world, Foe *fox, Flock *near);
void hawk_step(World *world, Foe *hawk, Flock *near);

Point foe_home(const World *world, const Foe *foe);
void foe_set_mood(Foe *foe, FoeMood mood);
/* Sets the mood and tells of it. */
void foe_announce(World *world, Foe *foe, FoeMood mood, EventKind event);
void foe_face(Foe *foe, int32_t across);
/* Shortened by fog. */
int32_t foe_sight(const World *world, int32_t in_clear_air);

/* By the assist for that, which stuns him. foe_snatch asks this first. */
bool foe_is_fended_off(World *world, Foe *foe);
void foe_snatch(World *world, Foe *foe, MemberId hen);
/* The hen that he carries is lost, and he rests. */
void foe_get_away(World *world, Foe *foe);
/* A hen that he carries is left to sink where he was. */
void foe_rout(World *world, Foe *foe);
