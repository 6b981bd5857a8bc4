/* Who is listening to a world, and what is going on around them. */
#pragma once
#include "pecking/sim/world.h"

typedef struct {
    MemberId hen;
    Point at;
} Ear;

/* What only a brawl has. */
typedef struct {
    bool on, frenzy, over;
    int32_t ticks_left;
    Ear ears[MAX_PLAYERS]; /* of the players who have a hen */
    int32_t ear_count;
    int32_t charge;  /* the fullest of their pecks */
    int32_t reeling; /* hens within earshot who have just been pecked */
    int32_t threats; /* hens who are winding up to peck a player */
    Point threat_at; /* the last of them to start */
} Ringside;

/* The flock that the player is watching. In a brawl, the middle of the players. */
typedef struct {
    Point at;
    int32_t followers;
    int32_t crowd; /* the hens whose voices carry here */
    bool running, pecking;
    Form form;
    Ringside brawl;
    /* Asked for a foe's kind and for another flock's form. Without it, every foe is a fox. */
    const World *world;
} Listener;

Listener listener_in(const World *world);

/* From 1 for a place near the listener or near any player, to 0 out of earshot. */
float nearness(const Listener *listener, Point source);
/* From -1, on the left, to 1. */
float side_of(const Listener *listener, Point source);

bool is_players_hen(const Ringside *brawl, MemberId hen);
