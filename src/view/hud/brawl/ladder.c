#include "view/hud/brawl/ladder.h"
#include "view/actors/motion.h"
#include <SDL.h>

#define SLIDE_SHARE 0.22F
#define FADE_PER_TICK 0.2F

enum { TREND_TICKS = 50 };

typedef struct {
    const World *world;
    Standings standings;
    int32_t room;
} Picker;

static void pick(Picker *picker, MemberId hen) {
    Standings *standings = &picker->standings;
    if (hen == NO_MEMBER || standings->count == picker->room) {
        return;
    }
    BrawlerInfo info = brawler_info(picker->world, hen);
    int32_t place = 0;
    while (place < standings->count && standings->items[place].rank < info.rank) {
        place++;
    }
    if (place == standings->count || standings->items[place].hen != hen) {
        Standing *standing = &standings->items[place];
        SDL_memmove(standing + 1, standing,
                    (size_t)(standings->count++ - place) * sizeof *standing);
        *standing = (Standing){hen, info.rank, info.score, info.player};
    }
}

/* Picks the hen, and returns the one below her. */
static MemberId pick_downward(Picker *picker, MemberId hen) {
    pick(picker, hen);
    return hen == NO_MEMBER ? NO_MEMBER : brawler_info(picker->world, hen).below;
}

/* What matters most is picked first: players, the top hen, whom each has to pass, who is on
 * their heels, and then as much of the top as there is room for. */
Standings ladder_standings(const World *world, int32_t team, const PlayerInfo *players) {
    BrawlInfo brawl = brawl_info(world);
    Picker picker = {.world = world, .room = LADDER_LEAST_ROOM};
    BrawlerInfo hens[MAX_PLAYERS];
    int32_t count = 0;
    for (int32_t player = 0; player < brawl.player_count; player++) {
        PlayerInfo info = players[player];
        picker.room += info.team == team;
        if (info.team == team && info.hen != NO_MEMBER) {
            hens[count] = brawler_info(world, info.hen);
            if (hens[count].team == team && hens[count].rank != RANK_QUEUED) {
                pick(&picker, info.hen);
                count++;
            }
        }
    }
    MemberId next = pick_downward(&picker, brawl.top[team]);
    for (int32_t i = 0; i < count; i++) {
        pick(&picker, hens[i].above);
    }
    for (int32_t i = 0; i < count; i++) {
        pick(&picker, hens[i].below);
    }
    while (next != NO_MEMBER && picker.standings.count < picker.room) {
        next = pick_downward(&picker, next);
    }
    return picker.standings;
}

static LadderRow *row_of(Ladder *ladder, MemberId hen) {
    for (LadderRow *row = ladder->rows; row < ladder->rows + ladder->count; row++) {
        if (row->standing.hen == hen) {
            return row;
        }
    }
    return NULL;
}

/* She takes over the strip of one who is leaving from the same place, or else fades in. */
static LadderRow *new_row(Ladder *ladder, Standing standing, float depth, float presence) {
    LadderRow *row = ladder->rows;
    LadderRow *end = ladder->rows + ladder->count;
    while (row < end && (row->wanted || fabsf(row->depth - depth) > 0.5F)) {
        row++;
    }
    if (row == end) {
        ladder->count++;
        *row = (LadderRow){.depth = depth, .depth_before = depth, .presence = presence};
    }
    row->standing = standing;
    row->wanted = true;
    row->trend = 0;
    return row;
}

static bool holds(const Standings *standings, MemberId hen) {
    for (int32_t i = 0; i < standings->count; i++) {
        if (standings->items[i].hen == hen) {
            return true;
        }
    }
    return false;
}

static void age_rows(Ladder *ladder, const Standings *standings) {
    for (int32_t i = ladder->count - 1; i >= 0; i--) {
        LadderRow *row = &ladder->rows[i];
        row->wanted = holds(standings, row->standing.hen);
        row->depth_before = row->depth;
        row->presence = fminf(row->presence + (row->wanted ? FADE_PER_TICK : -FADE_PER_TICK), 1);
        row->trend -= (row->trend > 0) - (row->trend < 0);
        if (row->presence <= 0) {
            *row = ladder->rows[--ladder->count];
        }
    }
}

static void slide(LadderRow *row, Standing standing, float depth) {
    if (standing.rank != row->standing.rank) {
        row->trend = standing.rank < row->standing.rank ? TREND_TICKS : -TREND_TICKS;
    }
    row->standing = standing;
    row->depth = mix(row->depth, depth, SLIDE_SHARE);
}

static void take_standings(Ladder *ladder, const Standings *standings) {
    ladder->busy_ticks -= ladder->busy_ticks > 0;
    if (ladder->busy_ticks > 0) {
        return;
    }
    for (int32_t i = 0; i < ladder->standings.count; i++) {
        if (i >= standings->count || standings->items[i].hen != ladder->standings.items[i].hen) {
            ladder->busy_ticks = LADDER_SLIDE_TICKS;
        }
    }
    ladder->standings = *standings;
}

void ladder_follow(Ladder *ladder, const Standings *latest) {
    const Standings *standings = &ladder->standings;
    float arrival = ladder->count == 0 ? 1 : FADE_PER_TICK;
    float gaps = 0;
    take_standings(ladder, latest);
    age_rows(ladder, standings);
    for (int32_t i = 0; i < standings->count; i++) {
        Standing standing = standings->items[i];
        bool after_gap = i > 0 && standing.rank > standings->items[i - 1].rank + 1;
        gaps += after_gap ? LADDER_GAP : 0;
        float depth = (float)i + gaps;
        LadderRow *row = row_of(ladder, standing.hen);
        if (!row) {
            row = new_row(ladder, standing, depth, arrival);
        }
        slide(row, standing, depth);
        row->after_gap = after_gap;
    }
}
