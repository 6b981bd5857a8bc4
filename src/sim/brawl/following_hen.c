/* A follower guards her favourite, takes the corn around her, and otherwise keeps by her. */
#include "sim/brawl/brawler.h"
#include "sim/brawl/tactics.h"

void following_hen_think(const World *world, MemberId hen) {
    Brawler *self = brawler(world, hen);
    Point post = world->hens.feet[self->favourite];
    const Point near = {NEAR_ACROSS, NEAR_UP_OR_DOWN};
    const Point leash = {INTEREST_ACROSS, INTEREST_UP_OR_DOWN};
    self->mind.errand = ERRAND_FOLLOWING;
    if (!within(self->body.feet, post, leash.x, leash.y)) {
        self->mind.target = NO_MEMBER;
    } else if (!errand_attack(world, hen, post, near, leash)) {
        errand_forage(world, hen, post, near);
    }
}
