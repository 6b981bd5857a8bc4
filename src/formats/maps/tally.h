/* Lists of names for messages. */
#pragma once
#include "formats/maps/map.h"

/* The first so many different names, each with a count. Starts as {0}, and borrows the names. */
enum { TALLY_NAMES = 64 };
typedef struct {
    const char *names[TALLY_NAMES];
    int64_t counts[TALLY_NAMES + 1]; /* the last is for all the names that had no room */
    int32_t count;
} Tally;

/* Counts the name once, and gives its count for the caller to raise further. */
int64_t *tally_add(Tally *tally, const char *name);

typedef struct {
    char text[200];
} NameList;

/* `"a", "b" and more` */
NameList tally_names(const Tally *tally);
/* `HEADING: "a" (3), "b" (1); ADVICE`, in as many warnings as the names need. */
void tally_warn(const Tally *tally, const Map *map, const char *heading, const char *advice);
