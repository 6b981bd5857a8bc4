/* What the Ball, the Kite and the Giant share: each is one box, built standing still, with every
 * hen at its base. Their places in it are only drawn. */
#pragma once
#include "sim/forms/form.h"

/* Finds room for the form, if need be a few steps to one side. */
bool bulk_start(World *world, Flock *flock, const FormRules *form);
/* The move of one that is not yet built. */
BodyStep bulk_build(World *world, Flock *flock);

void bulk_arrange(World *world, const Flock *flock, int32_t stacked);
void bulk_release(World *world, Flock *flock, Cursor foot, int32_t stacked);
