#include "view/actors/cast.h"
#include "pecking/sim/surroundings.h"
#include "view/actors/flocks.h"
#include "view/actors/homecoming.h"
#include "view/happenings.h"

/* No hen covers this in one tick by herself. */
static const float farthest_step = 10;

/* How far a pile reaches from its cell. */
static const float pile_reach = 8 * TILE_UNITS;

Actor *cast_observe(Cast *cast, MemberId hen) {
    Actor *actor = playbill_engage(&cast->playbill, hen);
    if (actor->shown_on != cast->beat.number) {
        actor_observe(actor, cast->world, hen, cast->beat);
        cast->engaged++;
    }
    return actor;
}

/* One place is kept for the firefly's leader. */
bool cast_has_room(const Cast *cast) {
    return cast->engaged < MOST_ACTORS - 1;
}

Actor *cast_show(Cast *cast, MemberId hen) {
    Actor *actor = cast_observe(cast, hen);
    cast->shown[cast->shown_count++] = actor;
    return actor;
}

/* A hen in a foe's grip is inactive too, but it is he who shows her. */
static int32_t count_asleep(const World *world) {
    int32_t asleep = world_info(world).inactive;
    for (int32_t foe = 0; foe < world_foe_count(world); foe++) {
        asleep -= foe_info(world, foe).carried != NO_MEMBER;
    }
    return asleep;
}

static bool a_sleeper_has_left(const Cast *cast) {
    for (int32_t i = 0; i < cast->sleeper_count; i++) {
        if (member_info(cast->world, cast->heaps->sleepers[i].hen).pose != POSE_ASLEEP) {
            return true;
        }
    }
    return false;
}

static void show_sleepers(Cast *cast) {
    int32_t asleep = count_asleep(cast->world);
    Box needed = box_grown(cast->stage, pile_reach);
    bool stale = !box_holds(cast->listed, needed) || cast->listed.w > 2 * needed.w;
    if (asleep != cast->asleep || (stale && asleep > 0) || a_sleeper_has_left(cast)) {
        cast->asleep = asleep;
        cast->listed = box_grown(needed, pile_reach);
        heaps_gather(cast->heaps, &cast->room, cast->listed);
        cast->sleeper_count = cast->heaps->sleeper_count;
    }
    for (int32_t i = 0; i < cast->sleeper_count; i++) {
        const Sleeper *sleeper = &cast->heaps->sleepers[i];
        Actor *actor = cast_show(cast, sleeper->hen);
        float temper = trait(sleeper->hen, TRAIT_TEMPER);

        actor->wake_delay = sleeper->wake_delay;
        actor->role.offset = sleeper->offset;
        actor->role.turn = sleeper->facing;
        actor->role.tilt = sleeper->offset.y < 0 ? (temper - 0.35F) * 0.45F : 0;
    }
}

/* The simulation moves these hens in one tick, further than they could run. */
static void notice_jumps(Cast *cast) {
    EventList events = world_events(cast->world);
    for (int32_t i = 0; i < events.count; i++) {
        Event event = events.items[i];
        Actor *hen = playbill_find(&cast->playbill, event.hen);
        if (event.kind == EVENT_HEN_WHISKED && hen) {
            hen->shown_on = 0;
        }
    }
}

static void move(Cast *cast, Actor *hen) {
    /* A dropped hen is tossed from the end of the line, and back to it in a rewind. */
    bool tossed = hypotf(hen->anchor_step.x, hen->anchor_step.y) >
                  farthest_step * fabsf((float)cast->beat.ticks);
    if (tossed && hen->changed_sleep) {
        actor_leap(hen, &cast->room, hen->anchor, 1);
    }
    actor_move(hen, &cast->room);
}

static void begin_beat(Cast *cast, int32_t ticks) {
    cast->beat = (Beat){cast->beat.number + 1, ticks};
    cast->clock += ticks;
    cast->world_tick = world_info(cast->world).tick;
}

static void follow_world(Cast *cast, bool afresh) {
    playbill_clear_out(&cast->playbill, cast->beat);
    cast->engaged = 0;
    cast->props.count = 0;
    notice_jumps(cast);
    cast->shown_count = 0;
    room_survey(&cast->room);
    show_sleepers(cast);
    floods_follow(cast->floods, &cast->room, cast->heaps, cast->stage, cast->beat.ticks, afresh);
    flocks_show(cast);
    for (int32_t i = 0; i < cast->shown_count; i++) {
        if (!cast->shown[i]->seated) {
            move(cast, cast->shown[i]);
        }
    }
}

/* Skipping a beat makes every hen appear afresh. */
static void cut(Cast *cast) {
    begin_beat(cast, 1);
    begin_beat(cast, 1);
    cast->asleep = -1;
    cast->won_ticks = 0;
    follow_world(cast, true);
}

bool cast_init(Cast *cast, const World *world, Box stage) {
    *cast = (Cast){.world = world,
                   .shown = (Actor **)SDL_calloc(MOST_ACTORS, sizeof(Actor *)),
                   .heaps = SDL_calloc(1, sizeof(Heaps)),
                   .floods = SDL_calloc(1, sizeof(Floods)),
                   .stage = stage,
                   .props = {SDL_calloc(MOST_PROPS, sizeof(ShownProp)), 0}};
    if (!playbill_init(&cast->playbill, world_info(world).hens) || !cast->shown || !cast->heaps ||
        !cast->floods || !cast->props.items || !room_init(&cast->room, world)) {
        return false;
    }
    cut(cast);
    return true;
}

void cast_free(Cast *cast) {
    playbill_free(&cast->playbill);
    SDL_free((void *)cast->shown);
    SDL_free(cast->heaps);
    SDL_free(cast->floods);
    SDL_free(cast->props.items);
    room_free(&cast->room);
}

void cast_tick(Cast *cast) {
    bool celebrating = cast->won_ticks > 0;
    if (celebrating && world_info(cast->world).status == STATUS_WON) {
        begin_beat(cast, 1);
        homecoming_tick(cast);
        cast->won_ticks++;
    } else if (celebrating || happened(cast->world, EVENT_RETRIED)) {
        cut(cast);
    } else {
        begin_beat(cast, 1);
        follow_world(cast, false);
        const Event *win = happened(cast->world, EVENT_WON);
        if (win) {
            cast->win = *win;
            cast->won_ticks = 1;
        }
    }
}

void cast_rewound(Cast *cast) {
    if (cast->won_ticks > 0) {
        cut(cast);
    } else {
        begin_beat(cast, SDL_min(world_info(cast->world).tick - cast->world_tick, 0));
        follow_world(cast, false);
    }
}

void cast_cover(Cast *cast, Box box) {
    bool suits = box_holds(cast->stage, box) && cast->stage.w < 3 * box.w;
    if (!suits && cast->won_ticks == 0) {
        cast->stage = box_grown(box, TILE_UNITS);
        cut(cast);
    }
}

const Actor *cast_find(const Cast *cast, MemberId hen) {
    const Actor *actor = playbill_find(&cast->playbill, hen);
    return actor && (actor->shown_on == cast->beat.number || cast->won_ticks > 0) ? actor : NULL;
}

float cast_seconds(const Cast *cast, float blend) {
    return ((float)cast->clock - (1 - blend) * (float)cast->beat.ticks) / TICKS_PER_SECOND;
}
