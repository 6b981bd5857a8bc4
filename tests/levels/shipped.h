/* The files under levels/. A level is named as in the campaign, such as "farm/first-light.json".
 * Any error or warning in a file fails the test. The caller destroys what it is given. */
#pragma once
#include "pecking/formats/campaign.h"
#include "pecking/formats/replay.h"
#include "pecking/sim/observe.h"

void assert_no_problems(const Problems *problems, const char *path);

Campaign *shipped_campaign(void);
Level *shipped_level(const char *name);
/* The winning replay that lies beside the level. */
Replay *shipped_replay(const char *name);
/* The one beside it that rescues every hen and owlet. */
Replay *perfect_replay(const char *name);

/* Called after every tick. */
typedef void Onlooker(const World *world, void *notes);

/* Plays the whole replay in a new world, and says how that ends. `look` may be NULL. */
Status play_through(const Level *level, const Replay *replay, Onlooker *look, void *notes);
