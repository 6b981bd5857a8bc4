#include "pecking/sim/brawl.h"

BrawlInfo brawl_info(const World *world) {
    (void)world;
    return (BrawlInfo){0};
}

BrawlerInfo brawler_info(const World *world, MemberId hen) {
    (void)world, (void)hen;
    return (BrawlerInfo){0};
}

PlayerInfo player_info(const World *world, int32_t player) {
    (void)world, (void)player;
    return (PlayerInfo){0};
}
