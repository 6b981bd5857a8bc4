/* A brawl cannot be rewound, so its deeds are credited as they come. */
#include "app/progress/witness.h"
#include "pecking/sim/brawl.h"
#include "pecking/sim/events.h"

/* In a smaller team the top is no feat. */
enum { WORTHY_TEAM = 10 };

static bool is_a_players(const World *world, MemberId hen) {
    return hen != NO_MEMBER && brawler_info(world, hen).player != NO_PLAYER;
}

static bool has_players(const World *world, int32_t team) {
    for (int32_t player = 0; player < brawl_info(world).player_count; player++) {
        if (player_info(world, player).team == team) {
            return true;
        }
    }
    return false;
}

static void see_team_finish(Achievements *achievements, const World *world, int32_t team) {
    BrawlInfo brawl = brawl_info(world);
    int32_t ours = brawl.team_sizes[team];
    int32_t theirs = brawl.team_sizes[1 - team];
    bool is_hard = world_level(world)->difficulty == DIFFICULTY_HARD;
    achievements_reach(achievements, ACHIEVEMENT_RULE_THE_ROOST, ours > theirs);
    achievements_reach(achievements, ACHIEVEMENT_TOUGH_OLD_BIRD,
                       ours > theirs && is_hard && !has_players(world, 1 - team));
    achievements_reach(achievements, ACHIEVEMENT_CLEAN_SWEEP, theirs == 0);
    if (ours >= WORTHY_TEAM) {
        achievements_reach(achievements, ACHIEVEMENT_PECKING_ORDER,
                           is_a_players(world, brawl.top[team]));
        achievements_reach(achievements, ACHIEVEMENT_POPULAR_VOTE,
                           is_a_players(world, brawl.mvp[team].hen));
    }
}

static void see_bell(Achievements *achievements, const World *world) {
    for (int32_t team = 0; team < TEAM_COUNT; team++) {
        if (has_players(world, team)) {
            see_team_finish(achievements, world, team);
        }
    }
    achievements_reach(achievements, ACHIEVEMENT_HEN_PARTY,
                       brawl_info(world).player_count == MAX_PLAYERS);
}

void witness_brawl_step(Achievements *achievements, const World *world) {
    EventList events = world_events(world);
    for (const Event *event = events.items; event < events.items + events.count; event++) {
        if (event->kind == EVENT_CORN_TAKEN && is_a_players(world, event->hen)) {
            achievements_add(achievements, ACHIEVEMENT_CORN_FED, 1);
        } else if (event->kind == EVENT_HEN_CAPTURED && is_a_players(world, event->amount)) {
            achievements_add(achievements, ACHIEVEMENT_TURNCOATS, 1);
        } else if (event->kind == EVENT_TOWER_SLAMMED && is_a_players(world, event->hen)) {
            achievements_reach(achievements, ACHIEVEMENT_LOOK_OUT_BELOW, 1);
        } else if (event->kind == EVENT_ROUND_OVER) {
            see_bell(achievements, world);
        }
    }
}
