/* A leader takes her group from ledge to ledge. She weighs the corn and the prey on each, and never
 * picks one where friends would not outnumber opponents. */
#include "sim/brawl/brawler.h"
#include "sim/brawl/corn.h"
#include "sim/brawl/luck.h"
#include "sim/brawl/neighbours.h"
#include "sim/brawl/tactics.h"

/* What each thing about a ledge is worth, in ticks of travel. */
enum {
    WORTH_OF_COB = 70,
    WORTH_OF_PREY = 120,
    WORTH_OF_SHELTER = 150, /* each friend, to one who is outnumbered */
    WORTH_OF_ADVANCE = 5,   /* each tile toward the other team */
    WORTH_OF_RESOLVE = 150, /* to the one that she is making for already */
    COST_OF_COMPANY = 900,  /* a leader who outranks her would take her followers there */
    COST_OF_STANDING = 500, /* she is there, with nothing to do */
    MOST_WHIM = 250,
    MOST_COUNTED = 5, /* of cobs, prey or friends */
    MOST_ADVANCE = 30,
};

enum { PLAN_TICKS = 6 * THINK_TICKS, WHIM_TICKS = 5 * TICKS_PER_SECOND, NEARBY_TICKS = 100 };

/* What she knows before she looks at any ledge. */
typedef struct {
    MemberId hen;
    int32_t team, group;
    Point feet;
    bool is_outnumbered;
} Outlook;

static Outlook look_around(const World *world, MemberId hen) {
    const Chart *chart = &world->brawl.chart;
    const Brawler *self = brawler(world, hen);
    Outlook outlook = {hen, team_of(world, hen), 1 + member_flock(world, hen)->line.count,
                       self->body.feet, false};
    const Route *routes = routes_from(chart, self->ledge);
    int32_t friends = 0;
    int32_t opponents = 0;
    for (int32_t i = 0;
         i < chart->ledges[self->ledge].route_count && routes[i].ticks <= NEARBY_TICKS; i++) {
        friends += presence_on(world, routes[i].to, outlook.team)->heads;
        opponents += presence_on(world, routes[i].to, other_team(outlook.team))->heads;
    }
    outlook.is_outnumbered = opponents > friends;
    return outlook;
}

static int32_t tiles_gained_on_opponents(const World *world, const Outlook *outlook, Point place) {
    Point centre = world->brawl.census.centres[other_team(outlook->team)];
    int32_t gain = (abs(centre.x - outlook->feet.x) - abs(centre.x - place.x)) / TILE;
    return clamp(gain, -MOST_ADVANCE, MOST_ADVANCE);
}

/* A leader with no followers has none to lose, and is glad of company. */
static bool is_superiors_turf(const World *world, MemberId hen, LedgeId ledge) {
    int32_t claim = presence_on(world, ledge, team_of(world, hen))->claim;
    return claim != 0 && claim < world->brawl.ranks.rungs[hen].rank &&
           member_flock(world, hen)->line.count > 0;
}

/* INT32_MIN for one that she will not go to. */
static int32_t worth_of(const World *world, const Outlook *outlook, Route route) {
    const Ledge *ledge = &world->brawl.chart.ledges[route.to];
    /* Those who are near her are taken to be her own group. */
    int32_t heads = presence_on(world, route.to, outlook->team)->heads;
    int32_t others = route.ticks > NEARBY_TICKS ? heads : most(heads - outlook->group, 0);
    int32_t opponents = presence_on(world, route.to, other_team(outlook->team))->heads;
    if (ledge->is_spring || opponents >= outlook->group + others) {
        return INT32_MIN;
    }
    int32_t cobs = corn_count(world, route.to);
    int32_t spell = world->brawl.round->tick / WHIM_TICKS;
    int32_t worth = WORTH_OF_COB * least(cobs, MOST_COUNTED) - route.ticks +
                    luck(world, LUCK_WHIM, outlook->hen * MAX_LEDGES + route.to, spell, MOST_WHIM);
    int32_t advance =
        WORTH_OF_ADVANCE * tiles_gained_on_opponents(world, outlook, ledge_middle(ledge));
    if (outlook->is_outnumbered) {
        worth += WORTH_OF_SHELTER * least(others, MOST_COUNTED) - advance;
    } else {
        worth += WORTH_OF_PREY * least(opponents, MOST_COUNTED) + advance;
    }
    worth -= is_superiors_turf(world, outlook->hen, route.to) ? COST_OF_COMPANY : 0;
    if (route.ticks == 0) {
        return cobs == 0 && opponents == 0 ? worth - COST_OF_STANDING : worth;
    }
    return route.to == brawler(world, outlook->hen)->mind.destination ? worth + WORTH_OF_RESOLVE
                                                                      : worth;
}

static void plan(const World *world, MemberId hen) {
    const Chart *chart = &world->brawl.chart;
    Brawler *self = brawler(world, hen);
    Outlook outlook = look_around(world, hen);
    const Route *routes = routes_from(chart, self->ledge);
    LedgeId best = self->ledge;
    int32_t most_worth = INT32_MIN;
    for (int32_t i = 0; i < chart->ledges[self->ledge].route_count; i++) {
        int32_t worth = worth_of(world, &outlook, routes[i]);
        if (worth > most_worth) {
            most_worth = worth;
            best = routes[i].to;
        }
    }
    self->mind.destination = best;
    self->mind.retreats = best != self->ledge &&
                          (outlook.is_outnumbered || is_superiors_turf(world, hen, self->ledge));
}

/* Somewhere along it that changes now and then, so that with nowhere better to be she paces. */
static Point spot_on(const World *world, MemberId hen, const Ledge *ledge) {
    int32_t spell = world->brawl.round->tick / (2 * TICKS_PER_SECOND);
    return feet_in_cell(ledge->left +
                            luck(world, LUCK_SPOT, hen, spell, ledge->right - ledge->left + 1),
                        ledge->row);
}

void leading_hen_think(const World *world, MemberId hen) {
    Brawler *self = brawler(world, hen);
    Mind *mind = &self->mind;
    Point feet = self->body.feet;
    if (self->ledge == NO_LEDGE) {
        mind->goal = world->brawl.census.centres[other_team(team_of(world, hen))];
        mind->goal_ledge = NO_LEDGE;
    } else {
        if (mind->destination == NO_LEDGE || (world->brawl.round->tick + hen) % PLAN_TICKS == 0) {
            plan(world, hen);
        }
        mind->goal = spot_on(world, hen, &world->brawl.chart.ledges[mind->destination]);
        mind->goal_ledge = mind->destination;
    }
    mind->errand = mind->retreats ? ERRAND_RETREATING : ERRAND_ROAMING;
    /* In retreat she pecks only whoever is in her way. */
    const Point close = {MELEE_RANGE, TILE};
    const Point near = {NEAR_ACROSS, NEAR_UP_OR_DOWN};
    if (mind->retreats) {
        errand_attack(world, hen, feet, close, close);
    } else if (!errand_attack(world, hen, feet, near, near)) {
        bool has_arrived = self->ledge == mind->destination;
        errand_forage(world, hen, feet, has_arrived ? (Point){LEDGE_CELLS * TILE, near.y} : close);
    }
}
