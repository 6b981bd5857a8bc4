/* Gets sleeping hens onto a floor. One who nods off in mid-jump glides on along her trail to the
 * nearest ground; one with no trail sinks straight down, into whatever is there. */
#pragma once
#include "sim/state.h"

void sleepers_put_to_bed(World *world, MemberId hen);
void sleepers_move(World *world);
