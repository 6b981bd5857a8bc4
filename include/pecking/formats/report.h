/* A world as one line of JSON, for scripts. docs/commands.md lists its fields. */
#pragma once
#include "pecking/sim/world.h"
#include <stdbool.h>
#include <stdio.h>

/* `members` adds every living hen and following owlet. Positions are exact, and the same in every
 * locale. False, with nothing printed, when memory runs out; the stream's errors are the caller's
 * to check. */
bool report_print(const World *world, bool members, FILE *out);
