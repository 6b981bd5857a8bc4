/* One hen of a brawl as she is shown: an actor, with what the fight is doing to her. */
#pragma once
#include "pecking/sim/brawl.h"
#include "view/actors/actor.h"
#include "view/brawl/kit.h"

typedef struct {
    Actor actor;
    /* A tick lists only a few events of a kind, so what befalls her is read from these two. */
    BrawlerInfo info, was;
    bool just_returned; /* to her team's start */
    Vec2 left_from;     /* where she was before that */
    bool menacing;      /* her peck is charging, and is for a player's hen */
    bool in_tower;
    bool singled_out;  /* she is a player's hen or a player's target, or just was */
    float throng;      /* about how many share her spot, smoothed */
    int32_t followers; /* a leader's */
    int32_t patron;    /* the player whose hen leads her, or NO_PLAYER */
    Spring sign;       /* its size: 0 while it is furled */
    Spring antenna;    /* radians, clockwise from the right */
} Brawler;

/* How the round stands, which sets everyone's mood. */
typedef struct {
    bool frenzy, over;
    int32_t winners; /* a team, or NO_WINNERS */
    float seconds;
} Temper;
enum { NO_WINNERS = -1 };

/* Begins her tick. */
void brawler_observe(Brawler *hen, const World *world, MemberId id, Beat beat);
/* Adds what she is doing to her role. */
void brawler_act(Brawler *hen, const Room *room, Temper temper);

static inline bool brawler_is_players(const Brawler *hen) {
    return hen->info.player != NO_PLAYER;
}

static inline bool brawler_was_captured(const Brawler *hen) {
    return hen->info.team != hen->was.team;
}

static inline bool brawler_was_hit(const Brawler *hen) {
    return hen->info.stun_ticks > hen->was.stun_ticks || hen->info.hits > hen->was.hits;
}

/* In a throng only the front few show what befalls them, or nothing could be made out. */
bool brawler_stands_out(const Brawler *hen);
/* So deep in a throng that little of her shows. */
bool brawler_is_buried(const Brawler *hen);

Vec2 brawler_feet(const Brawler *hen, float blend);
/* From her feet to the top of her headgear. */
float brawler_height(const Brawler *hen);

void brawler_draw_shadow(const Brawler *hen, const Room *room, const Moment *moment);
void brawler_draw(const Brawler *hen, const Moment *moment);
/* Her hits, her warning, her stars and her bubble, which no other hen may hide. */
void brawler_draw_marks(const Brawler *hen, const Moment *moment);
