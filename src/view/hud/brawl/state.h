/* What the HUD remembers of a brawl. follow.c keeps it, and the other files here draw it. */
#pragma once
#include "pecking/sim/tuning.h"
#include "pecking/view/teams.h"
#include "view/hud/brawl/ladder.h"
#include "view/hud/brawl/layout.h"
#include "view/hud/state.h"

enum { BANNER_FADE_TICKS = 12 };

typedef struct {
    char text[96];
    Icon icon;
    bool urgent;
    bool names_tower_key;
    int32_t shown_at, hidden_at;
} Banner;

/* Good news that can come true again and again. */
typedef struct {
    int32_t told_at;
    bool stale; /* it is true, and its moment has passed */
} Tidings;

typedef struct {
    PlayerInfo player;
    BrawlerInfo hen; /* all zeros while the player watches */
    Counter rank, score, streak, hits, followers;
    bool top, tower_ready, on_tower;
    Tidings top_news, tower_news;
    int32_t took_over_at, refused_at;
    Banner banner;
} Card;

struct BrawlHud {
    BrawlInfo info;
    int32_t began_at;
    Counter sizes[TEAM_COUNT];
    float share, share_before; /* the Suns' part of the bar, at this tick and the last */
    Ladder ladders[TEAM_COUNT];
    Card cards[MAX_PLAYERS];
    Banner frenzy, weather;
};

/* Rounded up, so that 0 is only the very end. */
static inline int32_t seconds_up(int32_t ticks) {
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

/* These compare what is new with what was, and put up banners. */
void announce_round(Hud *hud, const BrawlInfo *before);
void announce_player(Hud *hud, Card *card, MemberId hen_before);

/* One frame's worth of what every part needs. */
typedef struct {
    const Hud *hud;
    const BrawlHud *brawl;
    const Painter *painter;
    const HudCues *cues;
    BrawlLayout layout;
    float blend;
    float seconds; /* since the round began */
} Sheet;

PlayerKeys keys_of_player(const HudCues *cues, int32_t player);

void brawl_draw_tug(const Sheet *sheet);
void brawl_draw_clock(const Sheet *sheet);
void brawl_draw_ladder(const Sheet *sheet, int32_t team);
void brawl_draw_card(const Sheet *sheet, int32_t player);
void brawl_draw_banners(const Sheet *sheet);
void brawl_draw_opening(const Sheet *sheet);
