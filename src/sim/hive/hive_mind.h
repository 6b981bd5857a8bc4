/* The HiveMind: it knows every leader, and relays the player's orders to them.
 *
 * It is a singleton. There is exactly one in a world: a field of the state, with no constructor,
 * reached only through hive_mind(world). The game plays one world, so it has one HiveMind. Since
 * no instance is static, a snapshot includes it, and a test or a search can have a world of its
 * own. A brawl needs no second one: a team is something that a hen has, and the one HiveMind
 * relays each player's orders to her hen and the tactics' orders to the other leaders. */
#pragma once
#include "sim/hive/orders.h"
#include "sim/state.h"

static inline HiveMind *hive_mind(const World *world) {
    return &world->totals->hive_mind;
}

void hive_mind_relay(World *world, Orders orders);
void hive_mind_relay_apart(World *world, const Orders *orders_by_hen);

/* Calls `visit` for each hen who leads now and still does when her turn comes. Does not nest. */
void hive_mind_each_flock(World *world, void (*visit)(World *world, Flock *flock));
/* Copies the leaders into scratch.leaders_copy, to be walked while the list changes. */
int32_t hive_mind_copy_leaders(World *world);

/* For the leader behaviour's start and end. A lost focus goes to the nearest leader. */
void hive_mind_add_leader(World *world, MemberId hen);
void hive_mind_remove_leader(World *world, MemberId hen);

/* Does nothing unless `from` has the focus. */
void hive_mind_pass_focus(World *world, MemberId from, MemberId to);
/* To the leader with the next higher id, and round to the lowest. */
void hive_mind_switch_focus(World *world);

/* The flock of the leader at a place in its list. */
static inline Flock *hive_mind_flock(const World *world, int32_t place) {
    return &world->flocks[world->hens.flock[world->leaders[place]]];
}
