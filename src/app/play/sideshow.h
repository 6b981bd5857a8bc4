/* A level that plays itself, in silence, behind or inside a menu. */
#pragma once
#include "pecking/formats/replay.h"
#include "pecking/view/scene.h"

typedef struct Game Game;

/* Closed when zeroed. */
typedef struct {
    Level *level;
    Replay *replay; /* or NULL */
    Playback playback;
    World *world;
    Scene *scene;
} Sideshow;

/* Each closes what was showing. False on failure, with the cause in SDL_GetError. */
/* A new round between hens alone, whatever players the set-up has. It is joined so many ticks in.
 */
bool sideshow_open_brawl(Sideshow *show, Game *game, const Level *arena, BrawlSetup setup,
                         int32_t head_start);
/* A flock that runs its rounds of a farm, for ever. */
bool sideshow_open_farm(Sideshow *show, Game *game);
void sideshow_close(Sideshow *show);

void sideshow_tick(Sideshow *show);
/* The brawl's bell has rung, or the flock is back where it began. */
bool sideshow_is_through(const Sideshow *show);
