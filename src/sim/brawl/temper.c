#include "sim/brawl/temper.h"
#include "sim/brawl/brawler.h"
#include "sim/brawl/luck.h"

static const Temper tempers[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = {RUN_SPEED * 66 / 100, 32, 240},
    [DIFFICULTY_NORMAL] = {RUN_SPEED * 78 / 100, 24, 170},
    [DIFFICULTY_HARD] = {RUN_SPEED * 92 / 100, 16, 110},
};

const Temper *temper_of(const World *world, MemberId hen) {
    const Round *round = world->brawl.round;
    bool is_opposed = round->player_count == 0;
    for (int32_t player = 0; player < round->player_count; player++) {
        is_opposed |= round->players[player].team != team_of(world, hen);
    }
    return &tempers[is_opposed ? world->level->difficulty : DIFFICULTY_NORMAL];
}

int32_t temper_rest_ticks(const World *world, MemberId hen) {
    int32_t team = team_of(world, hen);
    int32_t lead =
        scaled(FACTOR_ONE, team_size(world, team), most(team_size(world, other_team(team)), 1));
    lead = clamp(lead, FACTOR_ONE / 2, 3 * FACTOR_ONE);
    int32_t ticks = scaled(temper_of(world, hen)->rest_ticks, lead * lead, FACTOR_ONE * FACTOR_ONE);
    ticks = round_is_in_frenzy(world) ? ticks / 2 : ticks;
    return ticks / 2 + luck(world, LUCK_REST, hen, world->brawl.round->tick, ticks + 1);
}
