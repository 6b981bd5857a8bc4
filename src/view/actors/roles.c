#include "view/actors/roles.h"
#include "pecking/sim/surroundings.h"

/* To the top of its bar. */
static const float perch_height = 5.4F;

static void fluster(Actor *hen) {
    hen->role.mood = MOOD_STARTLED;
    hen->role.flapping = true;
}

/* She rears back as the charge grows, and quivers when it is full. */
static void wind_up(Actor *leader, float charge) {
    float drawn = sqrtf(charge);
    float quiver = charge < 1 ? 0 : 0.5F * sinf((float)leader->shown_on * 2.1F);
    leader->role.mood = MOOD_FIERCE;
    leader->role.tilt -= 0.55F * drawn;
    leader->role.squash += 0.9F * drawn;
    leader->role.nudge.x += quiver - (float)leader->info.facing * 3 * drawn;
    leader->role.flapping |= charge >= 1;
}

static void lunge(Actor *leader) {
    leader->role.mood = MOOD_FIERCE;
    leader->role.tilt += 0.85F;
    leader->role.squash -= 1.6F;
    leader->role.flapping = true;
}

void role_of_pecker(Actor *hen, int32_t charge, bool lunging) {
    if (lunging) {
        lunge(hen);
    } else if (charge > 0) {
        wind_up(hen, (float)charge / FACTOR_ONE);
    }
}

/* She leans into the way that she steers. */
static void steer(Actor *leader) {
    bool riding = leader->ride.x != 0 || leader->ride.y != 0;
    leader->role.mood = riding ? MOOD_FIERCE : MOOD_CALM;
    leader->role.flapping = riding;
    leader->role.tilt = riding ? 0.2F : 0;
    leader->role.squash = 0.5F;
    leader->role.nudge.y = -perch_height;
}

void role_of_leader(Actor *leader, const World *world, const FlockInfo *flock) {
    /* She grows with her crowd, as the view widens. */
    leader->role.growth = 0.16F + 0.26F * ramp((float)flock->follower_count, 30, 400);
    AimInfo aim = flock->focus ? world_aim(world) : (AimInfo){0};
    if (flock->regrouping) {
        fluster(leader);
    } else if (flock->perched) {
        steer(leader);
    } else if (flock->hijacked && flock->grounded) {
        leader->role.mood = MOOD_FEEDING;
    } else {
        role_of_pecker(leader, aim.charge, aim.lunging);
    }
}

void role_of_follower(Actor *hen, const FlockInfo *flock) {
    /* In front of a flood she is as near as its nearest swell. */
    hen->role.growth = 0.3F * ramp((float)flock->follower_count, 1000, 4000);
    if (flock->regrouping) {
        fluster(hen);
    } else if (hen->info.waiting) {
        hen->role.mood = MOOD_WAITING;
    }
}
