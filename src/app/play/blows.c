#include "app/play/blows.h"
#include "pecking/sim/brawl.h"
#include "pecking/sim/events.h"
#include "pecking/sim/observe.h"

typedef struct {
    int32_t stop_ticks;
    Rumble rumble;
} Blow;

/* In a rescue, all of these are the one player's. In a brawl, they are for the event's hen. */
static const Blow taken[EVENT_KIND_COUNT] = {
    [EVENT_HEN_FREED] = {0, {60, 30, 12}},
    [EVENT_HEN_SNATCHED] = {0, {50, 50, 12}},
    [EVENT_LOST] = {0, {80, 0, 24}},
    [EVENT_WON] = {0, {20, 50, 20}},
    [EVENT_FORM_UNLOCKED] = {0, {0, 40, 8}},
    [EVENT_FORM_BUILT] = {0, {35, 45, 8}},
    [EVENT_GIANT_STEPPED] = {0, {25, 0, 4}},
    [EVENT_GIANT_STOMPED] = {3, {90, 40, 12}},
    [EVENT_GIANT_ROARED] = {0, {50, 60, 30}},
    [EVENT_TILE_BROKEN] = {0, {30, 30, 5}},
    [EVENT_SPLASHED] = {0, {30, 10, 8}},
    [EVENT_PECK_CHARGED] = {0, {0, 25, 3}},
    [EVENT_PECKED] = {0, {0, 35, 4}},
    [EVENT_FOE_STUNNED] = {3, {40, 70, 7}},
    [EVENT_FOE_ROUTED] = {4, {60, 70, 10}},
    [EVENT_BOSS_ROUSED] = {0, {55, 10, 36}},
    [EVENT_BOSS_STRUCK] = {0, {80, 30, 14}},
    [EVENT_BOSS_HURT] = {LONGEST_STOP_TICKS, {100, 80, 20}},
    [EVENT_HEN_HIT] = {0, {45, 20, 7}},
    [EVENT_HEN_CAPTURED] = {5, {90, 50, 20}},
    [EVENT_HEN_RETURNED] = {0, {60, 30, 12}},
    [EVENT_TOWER_SLAMMED] = {3, {80, 40, 12}},
};

/* For the hen who pecked. */
static const Blow dealt[EVENT_KIND_COUNT] = {
    [EVENT_HEN_HIT] = {2, {20, 60, 5}},
    [EVENT_HEN_CAPTURED] = {5, {50, 90, 10}},
};

static bool is_brawl(const World *world) {
    return world_level(world)->mode == MODE_BRAWL;
}

static int32_t count_players(const World *world) {
    return is_brawl(world) ? brawl_info(world).player_count : 1;
}

static void note_hens(Blows *blows, const World *world) {
    for (int32_t player = 0; is_brawl(world) && player < count_players(world); player++) {
        blows->hens[player] = player_info(world, player).hen;
    }
}

Blows blows_begin(const World *world) {
    Blows blows = {0};
    note_hens(&blows, world);
    return blows;
}

bool blows_stop_play(Blows *blows) {
    blows->stopped = blows->stop_ticks > 0;
    blows->stop_ticks -= blows->stopped;
    blows->rest_ticks -= !blows->stopped && blows->rest_ticks > 0;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        blows->rumbling[player].ticks -= blows->rumbling[player].ticks > 0;
    }
    return blows->stopped;
}

static Blow blow_in_rescue(const World *world, const Event *event) {
    bool of_a_foe = event->kind == EVENT_FOE_STUNNED || event->kind == EVENT_FOE_ROUTED;
    if (!of_a_foe || !type_is_boss(foe_info(world, event->amount).type)) {
        return taken[event->kind];
    }
    if (event->kind == EVENT_FOE_ROUTED) {
        return taken[EVENT_BOSS_HURT];
    }
    /* The others are stunned by their own misses. */
    return foe_info(world, event->amount).type == ENTITY_AIRSHIP ? taken[event->kind] : (Blow){0};
}

static Blow blow_in_brawl(const Event *event, MemberId hen) {
    if (hen == NO_MEMBER) {
        return (Blow){0};
    }
    if (event->hen == hen) {
        return taken[event->kind];
    }
    return event->amount == hen ? dealt[event->kind] : (Blow){0};
}

static int32_t force_of(Rumble rumble) {
    return rumble.ticks > 0 ? rumble.heavy + rumble.light : 0;
}

/* The longest stop and the strongest rumble of the tick. */
static Blow hardest_blow(const Blows *blows, const World *world, int32_t player) {
    EventList events = world_events(world);
    Blow hardest = {0};
    for (int32_t i = 0; i < events.count; i++) {
        Blow blow = is_brawl(world) ? blow_in_brawl(&events.items[i], blows->hens[player])
                                    : blow_in_rescue(world, &events.items[i]);
        hardest.stop_ticks = SDL_max(hardest.stop_ticks, blow.stop_ticks);
        if (force_of(blow.rumble) > force_of(hardest.rumble)) {
            hardest.rumble = blow.rumble;
        }
    }
    return hardest;
}

/* Only the pad that she last touched: one that lies on the table stays still. */
static void shake_pad(const HiveController *controller, int32_t player, Rumble rumble) {
    for (int slot = 0; slot < MAX_PADS; slot++) {
        SDL_GameController *pad = controller->devices.pads[slot].handle;
        if (pad && controller->seats[player].habit.last_used == grip_of_pad(slot)) {
            /* It fails on a pad with no motors, which is no matter. */
            SDL_GameControllerRumble(pad, (Uint16)(rumble.heavy * UINT16_MAX / 100),
                                     (Uint16)(rumble.light * UINT16_MAX / 100),
                                     (Uint32)(rumble.ticks * 1000 / TICKS_PER_SECOND));
        }
    }
}

void blows_feel(Blows *blows, const World *world, const HiveController *controller) {
    int32_t stop_ticks = 0;
    for (int32_t player = 0; player < count_players(world); player++) {
        Blow blow = hardest_blow(blows, world, player);
        stop_ticks = SDL_max(stop_ticks, blow.stop_ticks);
        /* A pad plays one rumble at a time, so a weak one must not cut a strong one short. */
        if (controller && blow.rumble.ticks > 0 &&
            force_of(blow.rumble) >= force_of(blows->rumbling[player])) {
            blows->rumbling[player] = blow.rumble;
            shake_pad(controller, player, blow.rumble);
        }
    }
    if (stop_ticks > 0 && blows->rest_ticks == 0 && world_info(world).status == STATUS_PLAYING) {
        blows->stop_ticks = stop_ticks;
        blows->rest_ticks = STOP_REST_TICKS;
        blows->stopped = true;
    }
    note_hens(blows, world);
}
