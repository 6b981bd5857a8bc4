#include "sim/brawl/muster.h"
#include "sim/body.h"
#include "sim/brawl/brawler.h"
#include "sim/brawl/luck.h"
#include "sim/brawl/players.h"
#include "sim/brawl/stack.h"

void muster_list_starts(World *world) {
    Brawl *brawl = &world->brawl;
    int32_t listed = 0;
    for (int32_t team = 0; team < TEAM_COUNT; team++) {
        for (int32_t i = 0; i < world->level->entity_count; i++) {
            const Entity *entity = &world->level->entities[i];
            if (entity->type == ENTITY_TEAM && entity->team == team) {
                brawl->starts[listed++] = i;
                brawl->start_counts[team]++;
            }
        }
    }
}

/* Somewhere along its floor, and the farther out the more hens start there. */
static Point spot_around(const World *world, const Entity *start, MemberId hen) {
    Point feet = feet_in_cell(start->x, start->y);
    LedgeId id = ledge_under(world, feet);
    if (id == NO_LEDGE) {
        /* The only wall that a start can be in is a door. */
        while (!terrain_is_clear(world, feet, HEN_HULL)) {
            feet.y -= TILE;
        }
        return feet;
    }
    const Ledge *ledge = &world->brawl.chart.ledges[id];
    /* A small team may leave a start with no hens, and the fallen still return there. */
    int32_t spread = least(most(start->count - 1, 0) * START_SPREAD_PER_HEN, START_SPREAD_MOST);
    int32_t left = most(feet.x - spread, column_middle(ledge->floor_left));
    int32_t right = least(feet.x + spread, column_middle(ledge->floor_right));
    feet.x = left + luck(world, LUCK_START, hen, world->brawl.round->tick, right - left + 1);
    return feet;
}

static void place(World *world, MemberId hen, Point feet) {
    Brawler *self = brawler(world, hen);
    self->body = body_at(world, feet);
    self->ledge = ledge_under(world, feet);
    self->mind = (Mind){.loyalty = self->mind.loyalty,
                        .target = NO_MEMBER,
                        .goal = feet,
                        .goal_ledge = NO_LEDGE,
                        .destination = NO_LEDGE,
                        .leap = NO_LEAP};
    self->beak = (Beak){0};
    self->stun_ticks = 0;
    self->diving = false;
    world->hens.feet[hen] = feet;
    world->hens.gait[hen] = GAIT_FREE;
    member_face(world, hen, feet.x < world->level->width * (TILE / 2) ? 1 : -1);
}

void muster_return(World *world, MemberId hen, Hazard cause) {
    const Brawl *brawl = &world->brawl;
    int32_t team = team_of(world, hen);
    int32_t pick = luck(world, LUCK_RETURN, hen, brawl->round->tick, brawl->start_counts[team]);
    const Entity *start =
        &world->level->entities[brawl->starts[team * brawl->start_counts[0] + pick]];
    stack_topple(world, hen);
    brawl_emit(world, (Event){EVENT_HEN_RETURNED, hen, world->hens.feet[hen], (int32_t)cause},
               is_players(world, hen));
    place(world, hen, spot_around(world, start, hen));
    brawler(world, hen)->grace_ticks = GRACE_TICKS;
}

/* By lot, with the players last: they must earn their place. */
static void draw_first_ranks(World *world) {
    const Ranks *ranks = &world->brawl.ranks;
    MemberId *lot = world->brawl.hen_list;
    for (MemberId hen = 0; hen < ranks->hens; hen++) {
        int32_t place = luck(world, LUCK_FIRST_RANK, hen, 0, hen + 1);
        lot[hen] = lot[place];
        lot[place] = hen;
    }
    for (int32_t i = 0; i < ranks->hens; i++) {
        ranks_enqueue(ranks, lot[i], team_of(world, lot[i]));
    }
    for (int32_t player = 0; player < world->brawl.round->player_count; player++) {
        const Seat *own = &world->brawl.round->players[player];
        ranks_enqueue(ranks, own->hen, own->team);
    }
    ranks_sort(ranks);
}

void muster_teams(World *world) {
    ranks_reset(&world->brawl.ranks);
    MemberId hen = 0;
    for (int32_t i = 0; i < world->level->entity_count; i++) {
        const Entity *start = &world->level->entities[i];
        for (int32_t nth = 0; nth < entity_hen_count(start); nth++, hen++) {
            *brawler(world, hen) = (Brawler){.favourite = NO_MEMBER, .player = NO_PLAYER};
            ranks_enqueue(&world->brawl.ranks, hen, start->team);
            place(world, hen, spot_around(world, start, hen));
            member_take_lead(world, hen, NO_FLOCK);
            if (start->player && nth == 0) {
                players_add(world, hen);
            }
        }
    }
    draw_first_ranks(world);
}
