/* One foe on the stage. All but the easing of his joints follows from his FoeInfo, so he
 * looks right whichever way time runs. */
#pragma once
#include "view/foes/bosses/rig.h"
#include "view/foes/species.h"

typedef struct {
    Vec2 feet;
    float facing; /* passes through 0 as he turns */
    float spin;   /* about his middle, in radians */
    float size;   /* 0 when there is nothing left of him */
    float ticks;  /* of his mood */
    FoePose pose;
    Rig rig;   /* a boss's */
    Vec2 mark; /* likewise */
} FoeLook;

typedef struct {
    FoeInfo info;
    FoeLook before, now;
    float thrown; /* the way that he flies when routed: -1 or 1 */
} Foe;

/* Cuts to how he is now. */
void foe_place(Foe *foe, FoeInfo info);
/* Follows him over so many ticks, which are negative when time runs backward. */
void foe_follow(Foe *foe, FoeInfo info, int32_t ticks);

/* Blend 0 is the older tick, 1 the newer. */
FoeLook foe_look(const Foe *foe, float blend);
/* Where to draw his puppet. */
Placement foe_placement(const Foe *foe, const FoeLook *look);
Vec2 foe_middle(const Foe *foe, const FoeLook *look);
