#include "sim/brawl/neighbours.h"
#include "sim/shares.h"

void brawl_carve_state(World *world, Carver *carver) {
    Brawl *brawl = &world->brawl;
    int32_t hens = world->capacity.hens;
    brawl->round = carve(carver, 1, sizeof(Round));
    brawl->brawlers = carve(carver, hens, sizeof(Brawler));
    brawl->ranks.hens = hens;
    brawl->ranks.ladders = brawl->round ? &brawl->round->ladders : NULL;
    brawl->ranks.rungs = carve(carver, hens, sizeof(Rung));
}

void brawl_carve_scratch(World *world, Carver *carver) {
    Brawl *brawl = &world->brawl;
    int32_t hens = world->capacity.hens;
    brawl->starts = carve(carver, world->level->entity_count, sizeof(int32_t));
    brawl->ranks.swaps = carve(carver, hens, sizeof(Swap));
    brawl->ranks.swap_counts = carve(carver, share_count(hens), sizeof(int32_t));
    brawl->orders = carve(carver, hens, sizeof(Orders));
    brawl->doings = carve(carver, hens, sizeof(Doings));
    brawl->hen_list = carve(carver, hens, sizeof(MemberId));
    census_carve(&brawl->census, world, carver);
}
