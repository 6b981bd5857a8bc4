#include "view/audio/listener.h"
#include "pecking/sim/brawl.h"
#include "pecking/sim/crowd.h"
#include "pecking/sim/observe.h"
#include "pecking/sim/tuning.h"
#include <SDL.h>
#include <math.h>

enum { FULL_VOLUME_WITHIN = 14 * TILE, SILENT_BEYOND = 45 * TILE };

static float distance_between(Point a, Point b) {
    return hypotf((float)a.x - (float)b.x, (float)a.y - (float)b.y);
}

float nearness(const Listener *listener, Point source) {
    const Ringside *brawl = &listener->brawl;
    if (brawl->on && brawl->ear_count == 0) {
        return 1; /* an onlooker hears the whole arena */
    }
    float distance = distance_between(listener->at, source);
    for (int32_t i = 0; i < brawl->ear_count; i++) {
        distance = fminf(distance, distance_between(brawl->ears[i].at, source));
    }
    return SDL_clamp((SILENT_BEYOND - distance) / (SILENT_BEYOND - FULL_VOLUME_WITHIN), 0, 1);
}

float side_of(const Listener *listener, Point source) {
    float across = (float)source.x - (float)listener->at.x;
    return SDL_clamp(across / (2 * FULL_VOLUME_WITHIN), -0.7F, 0.7F);
}

bool is_players_hen(const Ringside *brawl, MemberId hen) {
    for (int32_t i = 0; i < brawl->ear_count; i++) {
        if (brawl->ears[i].hen == hen) {
            return true;
        }
    }
    return false;
}

static bool is_running(const FlockInfo *flock) {
    return flock->grounded && SDL_abs(flock->velocity.x) > RUN_SPEED / 4;
}

static Listener rescue_listener(const World *world) {
    WorldInfo info = world_info(world);
    Listener listener = {.at = info.firefly, .world = world};
    if (info.focus != NO_MEMBER && info.status == STATUS_PLAYING) {
        FlockInfo flock = flock_info_of(world, info.focus);
        listener.at = flock.feet;
        listener.followers = listener.crowd = flock.follower_count;
        listener.form = flock.form;
        listener.running = is_running(&flock);
        listener.pecking = flock.hijacked && !flock.perched && flock.grounded && !listener.running;
    }
    return listener;
}

static void add_player(Listener *listener, PlayerInfo player) {
    Ringside *brawl = &listener->brawl;
    FlockInfo flock = flock_info_of(listener->world, player.hen);
    brawl->ears[brawl->ear_count++] = (Ear){player.hen, flock.feet};
    brawl->charge = SDL_max(brawl->charge, brawler_info(listener->world, player.hen).charge);
    listener->at.x += (flock.feet.x - listener->at.x) / brawl->ear_count;
    listener->at.y += (flock.feet.y - listener->at.y) / brawl->ear_count;
    listener->followers += player.followers;
    listener->running |= is_running(&flock);
}

static void survey_hens(Listener *listener) {
    Ringside *brawl = &listener->brawl;
    int32_t hens = world_info(listener->world).hens;
    const Point *crowd = crowd_feet(listener->world);
    int32_t least_charge = INT32_MAX;
    for (MemberId hen = 0; hen < hens; hen++) {
        Point feet = crowd[hen];
        if (nearness(listener, feet) < 0.5F) {
            continue;
        }
        BrawlerInfo brawler = brawler_info(listener->world, hen);
        listener->crowd++;
        brawl->reeling += brawler.stun_ticks > 0;
        if (brawler.charge > 0 && is_players_hen(brawl, brawler.target)) {
            brawl->threats++;
            brawl->threat_at = brawler.charge < least_charge ? feet : brawl->threat_at;
            least_charge = SDL_min(least_charge, brawler.charge);
        }
    }
}

static Listener brawl_listener(const World *world) {
    const Level *arena = world_level(world);
    BrawlInfo info = brawl_info(world);
    Listener listener = {
        .at = {arena->width * TILE / 2, arena->height * TILE / 2},
        .brawl = {.on = true,
                  .frenzy = info.frenzy,
                  .over = info.over,
                  .ticks_left = info.ticks_left},
        .world = world,
    };
    /* Once it is over, every hen is frozen in whatever she was doing. */
    if (info.over) {
        return listener;
    }
    for (int32_t nth = 0; nth < info.player_count; nth++) {
        PlayerInfo player = player_info(world, nth);
        if (player.hen != NO_MEMBER) {
            add_player(&listener, player);
        }
    }
    survey_hens(&listener);
    return listener;
}

Listener listener_in(const World *world) {
    return world_level(world)->mode == MODE_BRAWL ? brawl_listener(world) : rescue_listener(world);
}
