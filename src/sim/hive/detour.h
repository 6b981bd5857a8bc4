/* Riding a trail that platforms have pulled apart, or that now runs through a wall. There a hen
 * leaves it and flutters to the next good crumb, colliding like any other flier. */
#pragma once
#include "sim/state.h"

/* Moves her along the trail toward a cursor, or starts her on such a flight. */
void detour_go(World *world, MemberId hen, const Trail *trail, Cursor to);

/* True if nobody who rides between two whole crumbs needs one. False may mean that it is close. */
bool detour_is_needless(const World *world, const Trail *trail, Cursor first, Cursor last);

/* Moves a cursor on, the way that the trail is ridden, until it is in no wall or shut door.
 * False if the trail ends first. */
bool detour_find_clear_crumb(const World *world, const Trail *trail, Cursor *cursor);

/* For a flier with no clear crumb ahead of her. */
void detour_abandon_trail(World *world, MemberId hen);
