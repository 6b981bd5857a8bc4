#include "pecking/tools/contest.h"
#include "pecking/sim/events.h"
#include <stdlib.h>

enum { STUCK_TICKS = 10 * TICKS_PER_SECOND, LOOK_EVERY_TICKS = 6 };

typedef struct {
    Point spot;
    int32_t since;
    bool was_stuck;
} Whereabouts;

static void look_for_stuck(const World *world, Whereabouts *hens, RoundFigures *figures) {
    for (MemberId hen = 0; hen < CONTEST_HENS; hen++) {
        Whereabouts *seen = &hens[hen];
        Point feet = member_info(world, hen).feet;
        if (abs(feet.x - seen->spot.x) > TILE || abs(feet.y - seen->spot.y) > TILE ||
            brawler_info(world, hen).player != NO_PLAYER) {
            seen->spot = feet;
            seen->since = figures->ticks;
        } else if (figures->ticks - seen->since >= STUCK_TICKS && !seen->was_stuck) {
            seen->was_stuck = true;
            figures->stuck++;
        }
    }
}

static void count_groups(const World *world, RoundFigures *figures) {
    int32_t groups[TEAM_COUNT] = {0};
    for (int32_t i = 0; i < world_info(world).leaders; i++) {
        FlockInfo flock = flock_info(world, i);
        groups[brawler_info(world, flock.leader).team] += flock.follower_count >= 1;
        figures->hens_in_threes += flock.follower_count >= 2 ? 1 + flock.follower_count : 0;
    }
    figures->fewest_groups = groups[0] < groups[1] ? groups[0] : groups[1];
}

static int32_t count_falls(const World *world) {
    EventList events = world_events(world);
    int32_t falls = 0;
    for (int32_t i = 0; i < events.count; i++) {
        falls += events.items[i].kind == EVENT_HEN_RETURNED;
    }
    return falls;
}

static RoundFigures play(World *world, Contestant contestant) {
    RoundFigures figures = {0};
    Whereabouts hens[CONTEST_HENS] = {0};
    int32_t half_time = (world_level(world)->round_ticks + 1) / 2;
    while (!brawl_info(world).over) {
        world_step(world, contestant == CONTESTANT_KEEN ? keen_player_input(world) : (Input){0});
        figures.falls += count_falls(world);
        if (++figures.ticks % LOOK_EVERY_TICKS == 0) {
            look_for_stuck(world, hens, &figures);
        }
        if (figures.ticks == half_time || (figures.ticks < half_time && brawl_info(world).over)) {
            count_groups(world, &figures);
        }
    }
    BrawlInfo info = brawl_info(world);
    figures.status = world_info(world).status;
    figures.captures = info.captures;
    if (contestant != CONTESTANT_NOBODY) {
        PlayerInfo player = player_info(world, 0);
        figures.player_is_mvp = player.hen != NO_MEMBER && info.mvp[0].hen == player.hen;
        figures.player_followers = player.followers;
    }
    return figures;
}

bool contest_play(const Level *arena, uint32_t seed, Contestant contestant, RoundFigures *figures) {
    BrawlSetup setup = brawl_setup_of(arena);
    setup.team_size = CONTEST_HENS / TEAM_COUNT;
    setup.difficulty = DIFFICULTY_NORMAL;
    setup.player_count = contestant != CONTESTANT_NOBODY;
    setup.player_teams[0] = 0;
    Level *level = level_set_up(arena, setup);
    World *world = level ? world_create(level, seed) : NULL;
    bool has_played = world != NULL;
    if (world) {
        *figures = play(world, contestant);
    }
    world_destroy(world);
    level_destroy(level);
    return has_played;
}
