#include "view/hud/brawl/layout.h"
#include "view/hud/brawl/ladder.h"

#define MARGIN 8.0F
#define TUG_WIDTH 236.0F
#define CLOCK_WIDTH 58.0F
#define LADDER_WIDTH 102.0F
#define CARD_WIDTH 150.0F
#define CARD_HEIGHT 42.0F
#define CARD_GAP 8.0F

/* A box this far in from the team's side of the screen. */
static Box on_side(Vec2 screen, int32_t team, Box box) {
    box.x = team == 0 ? box.x : screen.x - box.x - box.w;
    return box;
}

static Box centred(Vec2 screen, float top, float width, float height) {
    return (Box){(screen.x - width) / 2, top, width, height};
}

BrawlLayout brawl_layout(Vec2 screen, const int32_t *player_teams, int32_t player_count) {
    BrawlLayout layout = {
        .tug = centred(screen, MARGIN, TUG_WIDTH, 19),
        .clock = centred(screen, MARGIN + 20, CLOCK_WIDTH, 17),
        .banners =
            centred(screen, MARGIN + 42, screen.x - 2 * (LADDER_WIDTH + 2 * MARGIN), BANNER_HEIGHT),
        .cards_room = player_count > 0 ? CARD_HEIGHT + MARGIN : 0,
    };
    int32_t players[TEAM_COUNT] = {0};
    /* Both teams' cards read from left to right in the order of their players. */
    for (int32_t player = 0; player < player_count; player++) {
        players[player_teams[player]]++;
    }
    int32_t placed[TEAM_COUNT] = {0};
    for (int32_t player = 0; player < player_count; player++) {
        int32_t team = player_teams[player];
        int32_t nth = placed[team]++;
        float in = (float)(team == 0 ? nth : players[team] - 1 - nth) * (CARD_WIDTH + CARD_GAP);
        layout.cards[player] =
            on_side(screen, team,
                    (Box){MARGIN + in, screen.y - layout.cards_room, CARD_WIDTH, CARD_HEIGHT});
    }
    for (int32_t team = 0; team < TEAM_COUNT; team++) {
        float rows = (float)ladder_room(players[team]) + (float)players[team] * LADDER_GAP;
        layout.has_ladder[team] = players[team] > 0 || player_count == 0;
        layout.ladders[team] =
            on_side(screen, team,
                    (Box){MARGIN, MARGIN, LADDER_WIDTH, LADDER_HEADING + rows * LADDER_PITCH});
    }
    return layout;
}
