/* Bosses that cannot fight, or cannot be beaten. The great hawk always can be: he hovers out of
 * reach only over a flock that can make a tower. */
#include "formats/level/review.h"
#include "pecking/sim/observe.h"
#include "pecking/sim/tuning.h"
#include <stdlib.h>

static void review_chase(const Field *item, const Entity *airship) {
    enum { SHORTEST = (AIRSHIP_HEAD_START + AIRSHIP_FINISH) / TILE + 1 };
    if (abs(airship->to_x - airship->x) < SHORTEST) {
        field_warning(item,
                      "this airship has no way to go; give it a cell at least %d columns off as "
                      "\"to\": [x, y]",
                      SHORTEST);
    }
}

static void review_machine(const Field *item, const Entity *machine, const Review *review) {
    if (machine->to_y != machine->y) {
        Field to = field_member(item, "to");
        field_warning(&to, "a machine keeps to its own row; use y %d", machine->y);
    }
    if (!form_is_available(review->level, FORM_GIANT, GIANT_FOLLOWERS)) {
        field_warning(item, "only the Giant can beat this machine; add \"giant\" to \"forms\"");
    } else if (review->hens <= GIANT_FOLLOWERS) {
        field_warning(item,
                      "only the Giant can beat this machine, and she takes %d hens; the level has "
                      "only %d",
                      GIANT_FOLLOWERS + 1, review->hens);
    }
}

void review_boss(const Field *item, const Entity *entity, const Review *review) {
    if (entity->type == ENTITY_AIRSHIP) {
        review_chase(item, entity);
    } else if (entity->type == ENTITY_MACHINE) {
        review_machine(item, entity, review);
    }
}
