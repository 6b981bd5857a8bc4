/* The files under levels/. A level is named as in the campaign, such as "farm/first-light.json".
 * Any error or warning in a file fails the test. The caller destroys what it is given. */
#pragma once
#include "pecking/formats/campaign.h"
#include "pecking/formats/replay.h"
#include "pecking/sim/observe.h"

void assert_no_problems(const Problems *problems, const char *path);

Level *shipped_level(const char *name);
/* The winning replay that lies beside the level. */
Replay *shipped_replay(const char *name);
/* The one beside it that rescues every hen and owlet. */
Replay *perfect_replay(const char *name);

/* A level of the campaign, with its winning replay. */
typedef struct {
    const char *name;
    int32_t world; /* from 0 */
    const Level *level;
    const Replay *replay;
} Shipped;

/* Prints the level and the complaint, and is false. */
__attribute__((format(printf, 2, 3))) bool fault(const Shipped *shipped, const char *format, ...);

/* How many levels the question is true of. */
int32_t count_levels(bool (*question)(const Shipped *));
/* Fails only after every level has been asked, so that all faults are printed. */
void assert_of_every_level(bool (*question)(const Shipped *));

/* Called after every tick. */
typedef void Onlooker(const World *world, void *notes);

/* Plays the whole replay in a new world, and says how that ends. `look` may be NULL. */
Status play_through(const Level *level, const Replay *replay, Onlooker *look, void *notes);

typedef struct {
    WorldInfo info;
    int32_t rescued; /* the hens of the largest flock, and those asleep on pressed plates */
} Ending;

/* Fails unless the level and every state are those that the replay was recorded with, and
 * the hive stays sound as support/watch.h has it. */
Ending play_as_recorded(const Level *level, const Replay *replay);
