#include "view/brawl/troupe.h"
#include "pecking/sim/crowd.h"
#include "pecking/sim/tuning.h"
#include "view/actors/motion.h"
#include "view/actors/stack.h"
#include "view/brawl/signs.h"
#include <stdlib.h>

static int by_layer(const void *first, const void *second) {
    float a = trait(*(const MemberId *)first, TRAIT_LAYER);
    float b = trait(*(const MemberId *)second, TRAIT_LAYER);
    return (a > b) - (a < b);
}

bool troupe_init(Troupe *troupe, const World *world, Box stage) {
    size_t hens = (size_t)world_info(world).hens;
    *troupe = (Troupe){.world = world,
                       .hens = SDL_calloc(hens, sizeof(Brawler)),
                       .hen_count = (int32_t)hens,
                       .seen_on = SDL_calloc(hens, sizeof(int32_t)),
                       .by_depth = SDL_calloc(hens, sizeof(MemberId)),
                       .shown = (Brawler **)SDL_calloc(hens, sizeof(Brawler *)),
                       .prints = SDL_calloc(hens, sizeof(Footprint)),
                       .beat = {1, 1}};
    if (!room_init(&troupe->room, world) || !troupe->hens || !troupe->seen_on ||
        !troupe->by_depth || !troupe->shown || !troupe->prints) {
        return false;
    }
    for (MemberId hen = 0; hen < troupe->hen_count; hen++) {
        troupe->by_depth[hen] = hen;
    }
    qsort(troupe->by_depth, hens, sizeof(MemberId), by_layer);
    troupe_cut(troupe, stage);
    return true;
}

void troupe_free(Troupe *troupe) {
    room_free(&troupe->room);
    SDL_free(troupe->hens);
    SDL_free(troupe->seen_on);
    SDL_free(troupe->by_depth);
    SDL_free((void *)troupe->shown);
    SDL_free(troupe->prints);
}

static bool is_shown(const Troupe *troupe, MemberId hen) {
    return hen != NO_MEMBER && troupe->seen_on[hen] == troupe->beat.number;
}

const Brawler *troupe_find(const Troupe *troupe, MemberId hen) {
    return is_shown(troupe, hen) ? &troupe->hens[hen] : NULL;
}

static Temper temper_of(const World *world, float seconds) {
    BrawlInfo round = brawl_info(world);
    Status status = world_info(world).status;
    Temper temper = {round.frenzy, round.over, NO_WINNERS, seconds};
    if (status == STATUS_WON || status == STATUS_LOST) {
        temper.winners = status == STATUS_WON ? 0 : 1;
    }
    return temper;
}

static bool on_stage(const Troupe *troupe, Vec2 feet) {
    return box_holds_place(troupe->stage, feet);
}

static void observe(Troupe *troupe, MemberId id) {
    if (id != NO_MEMBER && !is_shown(troupe, id)) {
        brawler_observe(&troupe->hens[id], troupe->world, id, troupe->beat);
        troupe->seen_on[id] = troupe->beat.number;
    }
}

/* However thin the crowd is shown, it has her target and her tower. */
static void observe_players(Troupe *troupe) {
    int32_t players = brawl_info(troupe->world).player_count;
    for (int32_t player = 0; player < players; player++) {
        MemberId id = player_info(troupe->world, player).hen;
        observe(troupe, id);
        if (id == NO_MEMBER || troupe->headcount.picked == 0) {
            continue;
        }
        observe(troupe, troupe->hens[id].info.target);
        FlockInfo flock = flock_info_of(troupe->world, id);
        for (int32_t nth = 0;
             flock.form == FORM_TOWER && nth < SDL_min(flock.follower_count, TOWER_MAX_ROWS);
             nth++) {
            observe(troupe, flock.followers[nth]);
        }
    }
}

static bool menaces_a_player(const Troupe *troupe, MemberId id) {
    BrawlerInfo hen = brawler_info(troupe->world, id);
    return hen.charge > 0 && is_shown(troupe, hen.target) &&
           brawler_is_players(&troupe->hens[hen.target]);
}

/* One who was on stage stays for a tick more, so that her fall and return are noticed. */
static bool is_worth_showing(const Troupe *troupe, MemberId id, Point feet) {
    bool was_shown = troupe->seen_on[id] == troupe->beat.number - 1;
    if (!on_stage(troupe, vec2_from_point(feet))) {
        return was_shown && on_stage(troupe, troupe->hens[id].actor.anchor);
    }
    return headcount_picks(&troupe->headcount, id, feet, was_shown);
}

static void choose_shown(Troupe *troupe) {
    const Point *feet = crowd_feet(troupe->world);
    headcount_take(&troupe->headcount, troupe->world, troupe->stage);
    observe_players(troupe);
    bool warns = troupe->headcount.picked > 0 && brawl_info(troupe->world).player_count > 0;
    for (MemberId id = 0; id < troupe->hen_count; id++) {
        if (is_worth_showing(troupe, id, feet[id]) || (warns && menaces_a_player(troupe, id))) {
            observe(troupe, id);
        }
    }
    troupe->shown_count = 0;
    for (int32_t i = 0; i < troupe->hen_count; i++) {
        if (is_shown(troupe, troupe->by_depth[i])) {
            troupe->shown[troupe->shown_count++] = &troupe->hens[troupe->by_depth[i]];
        }
    }
}

static void single_out_targets(Troupe *troupe) {
    for (int32_t i = 0; i < troupe->shown_count; i++) {
        const Brawler *hen = troupe->shown[i];
        const MemberId targets[] = {hen->was.target, hen->info.target};
        for (size_t nth = 0; brawler_is_players(hen) && nth < SDL_arraysize(targets); nth++) {
            if (is_shown(troupe, targets[nth])) {
                troupe->hens[targets[nth]].singled_out = true;
            }
        }
    }
}

static void make_room(Troupe *troupe) {
    int32_t count = 0;
    for (int32_t i = 0; i < troupe->shown_count; i++) {
        if (!troupe->shown[i]->in_tower) {
            troupe->prints[count++] =
                footprint_of(troupe->shown[i], headcount_weight(&troupe->headcount,
                                                                troupe->shown[i]->actor.info.feet));
        } else {
            troupe->shown[i]->throng = 0;
        }
    }
    jostle(troupe->prints, count, &troupe->room);
}

static void raise_tower(Troupe *troupe, Brawler *leader) {
    FlockInfo flock = flock_info_of(troupe->world, leader->actor.id);
    if (flock.form != FORM_TOWER) {
        return;
    }
    /* Her other followers stay free, and must not widen it. */
    flock.follower_count = SDL_min(flock.follower_count, TOWER_MAX_ROWS);
    Stack stack = stack_measure(&troupe->room, &flock, &leader->actor, troupe->temper.seconds);
    for (int32_t nth = 0; nth < flock.follower_count; nth++) {
        Brawler *hen = &troupe->hens[flock.followers[nth]];
        if (is_shown(troupe, flock.followers[nth]) && hen->in_tower) {
            hen->actor.nth = nth;
            stack_arrange(&stack, &hen->actor);
        }
    }
}

/* From the bottom up, or each hat would hide the face above it. */
static void order_towers(Troupe *troupe) {
    Brawler **slots[MAX_PLAYERS * TOWER_MAX_ROWS];
    size_t count = 0;
    for (int32_t i = 0; i < troupe->shown_count && count < SDL_arraysize(slots); i++) {
        Brawler *hen = troupe->shown[i];
        if (!hen->in_tower) {
            continue;
        }
        size_t place = count;
        slots[count++] = &troupe->shown[i];
        for (; place > 0 && (*slots[place - 1])->actor.nth < hen->actor.nth; place--) {
            *slots[place] = *slots[place - 1];
        }
        *slots[place] = hen;
    }
}

void troupe_tick(Troupe *troupe, Box stage, float seconds) {
    troupe->stage = stage;
    troupe->beat.number++;
    troupe->temper = temper_of(troupe->world, seconds);
    room_survey(&troupe->room);
    choose_shown(troupe);
    single_out_targets(troupe);
    make_room(troupe);
    for (int32_t i = 0; i < troupe->shown_count; i++) {
        if (troupe->shown[i]->followers > 0) {
            raise_tower(troupe, troupe->shown[i]);
        }
    }
    for (int32_t i = 0; i < troupe->shown_count; i++) {
        brawler_act(troupe->shown[i], &troupe->room, troupe->temper);
        actor_move(&troupe->shown[i]->actor, &troupe->room);
    }
    order_towers(troupe);
    signs_tick(troupe);
}

void troupe_cut(Troupe *troupe, Box stage) {
    troupe->beat.number++;
    troupe_tick(troupe, stage, troupe->temper.seconds);
}

void troupe_cover(Troupe *troupe, Box box) {
    if (!box_holds(troupe->stage, box)) {
        troupe_cut(troupe, box_grown(box, TILE_UNITS));
    }
}
