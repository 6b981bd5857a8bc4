/* Which states a search may take for one. */
#pragma once
#include "pecking/sim/observe.h"

/* Equal for states so alike that exploring one is enough. Platforms and foes count only while
 * they are near a leader, so that time passing far away makes nothing new. */
uint64_t likeness_key(const World *world, uint16_t held);

/* Equal while the platforms near a leader stay in their cells and keep their headings. */
uint64_t likeness_of_platforms(const World *world);

/* Whether the way of a platform is near a leader, so that waiting may open a way. */
bool likeness_platform_is_near(const World *world);
bool likeness_foe_is_near(const World *world);

uint64_t likeness_mix(uint64_t key, int32_t value);
