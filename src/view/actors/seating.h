/* Deals a form's seats to its hens. A hen keeps hers for as long as she is in the form. */
#pragma once
#include "view/actors/layout.h"

/* `hens` are the shown followers who have come to the form, in line order, and `awaited` more are
 * on their way. Seats go to the breeds that suit them, at a pace that fills the last as the last
 * hen comes; those left over vanish inside. Ends the tick of each, and sorts them back to front. */
void seating_arrange(const Layout *layout, const Room *room, Actor **hens, int32_t count,
                     int32_t awaited);
/* Makes them leap anew, for when a rewind goes straight from one form to another. */
void seating_clear(Actor *const *hens, int32_t count);
/* Ends her tick too, if the form carries her. */
void seating_place_leader(const Layout *layout, const Room *room, Actor *leader);
