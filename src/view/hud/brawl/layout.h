/* Where the parts of a brawl's HUD go. The Suns' are on the left and the Moons' on the right. */
#pragma once
#include "pecking/sim/brawl.h"
#include "pecking/view/geometry.h"

#define LADDER_HEADING 15.0F
#define LADDER_PITCH 12.0F
#define BANNER_HEIGHT 20.0F
#define BANNER_PITCH 24.0F

typedef struct {
    Box tug, clock;
    Box banners; /* the first; others stack below it */
    bool has_ladder[TEAM_COUNT];
    Box ladders[TEAM_COUNT]; /* with room for the most rows that each can have */
    Box cards[MAX_PLAYERS];
    float cards_room; /* how much of the bottom edge they take */
} BrawlLayout;

BrawlLayout brawl_layout(Vec2 screen, const int32_t *player_teams, int32_t player_count);
