#include "view/brawl/troupe.h"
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
                       .by_depth = SDL_calloc(hens, sizeof(MemberId)),
                       .shown = (Brawler **)SDL_calloc(hens, sizeof(Brawler *)),
                       .prints = SDL_calloc(hens, sizeof(Footprint)),
                       .beat = {1, 1}};
    if (!room_init(&troupe->room, world) || !troupe->hens || !troupe->by_depth || !troupe->shown ||
        !troupe->prints) {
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
    SDL_free(troupe->by_depth);
    SDL_free((void *)troupe->shown);
    SDL_free(troupe->prints);
}

static bool is_shown(const Troupe *troupe, MemberId hen) {
    return hen != NO_MEMBER && troupe->hens[hen].actor.shown_on == troupe->beat.number;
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
    return boxes_overlap(troupe->stage, (Box){feet.x, feet.y, 0, 0});
}

static void observe_players(Troupe *troupe) {
    int32_t players = brawl_info(troupe->world).player_count;
    for (int32_t player = 0; player < players; player++) {
        MemberId id = player_info(troupe->world, player).hen;
        if (id != NO_MEMBER) {
            brawler_observe(&troupe->hens[id], troupe->world, id, troupe->beat);
        }
    }
}

/* One who was on stage stays for a tick more, so that her fall and return are noticed. */
static void choose_shown(Troupe *troupe) {
    observe_players(troupe);
    troupe->shown_count = 0;
    for (int32_t i = 0; i < troupe->hen_count; i++) {
        MemberId id = troupe->by_depth[i];
        Brawler *hen = &troupe->hens[id];
        if (!is_shown(troupe, id)) {
            bool lingers = hen->actor.shown_on == troupe->beat.number - 1 &&
                           on_stage(troupe, hen->actor.anchor);
            if (!lingers &&
                !on_stage(troupe, vec2_from_point(member_info(troupe->world, id).feet))) {
                continue;
            }
            brawler_observe(hen, troupe->world, id, troupe->beat);
        }
        troupe->shown[troupe->shown_count++] = hen;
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
            troupe->prints[count++] = footprint_of(troupe->shown[i]);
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
    Box stage = troupe->stage;
    if (box.x < stage.x || box.y < stage.y || box.x + box.w > stage.x + stage.w ||
        box.y + box.h > stage.y + stage.h) {
        troupe_cut(troupe, box_grown(box, TILE_UNITS));
    }
}
