/* What a hen acts out because of what is happening to her, wherever her group puts her. */
#pragma once
#include "view/actors/actor.h"

/* Her size, her peck, her perch and her grain. */
void role_of_leader(Actor *leader, const World *world, const FlockInfo *flock);
/* For one who is in no form: her fright at a slip, and her wait at a door. */
void role_of_follower(Actor *hen, const FlockInfo *flock);
/* Nothing, unless she is charging a peck or lunging. */
void role_of_pecker(Actor *hen, int32_t charge, bool lunging);
