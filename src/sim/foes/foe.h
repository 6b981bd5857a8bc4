/* Foxes, hawks and bosses. A kind is one file that exports one FoeRules, with a row in foe.c's
 * table. What they share is here: who they notice, carrying a hen, fright and pecks. */
#pragma once
#include "sim/forms/form.h"

void foes_place(World *world);
void foes_step(World *world);

bool foe_can_be_pecked(const World *world, const Foe *foe);
/* He lets go of his hen, who joins this flock. */
void foe_pecked(World *world, Foe *foe, Flock *flock, bool hard);

/* For each kind's own file */

static inline const Entity *foe_entity(const World *world, const Foe *foe) {
    return &world->level->entities[foe->entity];
}

typedef struct {
    /* One tick of moving by his mood. `flock` is the nearest that he can see, or for a boss the
     * focus leader's; NULL when there is none. */
    void (*step)(World *world, Foe *foe, Flock *flock);
    /* He has let go of his hen already. A `hard` peck is a full charge, or a form's weight. NULL if
     * no peck ever reaches him. */
    void (*pecked)(World *world, Foe *foe, bool hard);
    /* NULL if he always can be. */
    bool (*can_be_pecked)(const World *world, const Foe *foe);
    /* Adds to his FoeInfo what only his kind knows. May be NULL. */
    void (*describe)(const World *world, const Foe *foe, FoeInfo *info);
    /* He takes to a form as its FormRules say of a fox, not a hawk, and has ground to leave a hen
     * on. */
    bool walks;
} FoeRules;

extern const FoeRules fox_rules, hawk_rules, airship_rules, great_hawk_rules, machine_rules;

Point foe_home(const World *world, const Foe *foe);
void foe_set_mood(Foe *foe, FoeMood mood);
/* Sets the mood and tells of it. */
void foe_announce(World *world, Foe *foe, FoeMood mood, EventKind event);
void foe_face(Foe *foe, int32_t across);
/* Halved by fog and by night. */
int32_t foe_sight(const World *world, int32_t in_clear_air);

/* The usual answer to a peck: a soft one stuns him, and a hard one drives him off for good. */
void foe_stun_or_rout(World *world, Foe *foe, bool hard);

/* By the assist for that, which stuns him. foe_snatch asks this first. */
bool foe_is_fended_off(World *world, Foe *foe);
void foe_snatch(World *world, Foe *foe, MemberId hen);
/* The hen that he carries is lost, and he rests. */
void foe_get_away(World *world, Foe *foe);
/* A hen that he carries is left to sink where he was. */
void foe_rout(World *world, Foe *foe);
