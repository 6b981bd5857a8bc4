/* Files as released versions of the game wrote them. Each format-N folder says the same things in
 * its own version's way, so one set of expectations holds for all. They are never edited. */
#pragma once
#include "levels/shipped.h"
#include "support/check.h"

enum { NEWEST_KEPT_FORMAT = 1 };

typedef struct {
    char text[1024];
} ReleasedPath;

/* Of a file in format-N. With the name "", of that folder. */
ReleasedPath released_path(int format, const char *name);

/* Any error or warning fails the test, so no key is passed over as unknown. */
Level *released_level(int format, const char *name);
Replay *released_replay(int format, const char *name);
