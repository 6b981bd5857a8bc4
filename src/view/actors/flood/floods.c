#include "view/actors/flood/floods.h"
#include "view/camera/subject.h"

/* A leader who moves further than this in a tick has not travelled there. */
static const float longest_step = 20 * TILE_UNITS;

typedef struct {
    Floods *floods;
    const Room *room;
    Box stage;
    int32_t ticks;
    bool cut;
} Round;

static bool can_reach(Box stage, FloodCall call) {
    Stature stature = stature_of(call.hens);
    Box reach = {call.place.x - stature.length, call.place.y - 2 * stature.height,
                 2 * stature.length, 3 * stature.height};
    return call.hens > FLOOD_BEGINS && boxes_overlap(stage, reach);
}

static float distance_between(Vec2 a, Vec2 b) {
    return hypotf(a.x - b.x, a.y - b.y);
}

static FloodSlot *unused_slot(Floods *floods) {
    for (int32_t i = 0; i < MOST_FLOODS; i++) {
        if (!floods->slots[i].used) {
            return &floods->slots[i];
        }
    }
    return NULL;
}

/* One that comes about in plain sight grows from nothing. */
static FloodSlot *answer(const Round *round, FloodSlot *slot, FloodCall call) {
    bool continues = slot && distance_between(slot->flood.call.place, call.place) < longest_step;
    slot = slot ? slot : unused_slot(round->floods);
    if (!slot) {
        return NULL;
    }
    if (continues) {
        flood_tick(&slot->flood, round->room, call, round->ticks);
    } else {
        bool seen = !round->cut && !slot->used && box_holds_place(round->stage, call.place);
        flood_begin(&slot->flood, round->room, call, seen ? FLOOD_BEGINS : call.hens);
    }
    slot->used = slot->called = true;
    return slot;
}

/* An heir takes over her leader's flood, and a flock takes over a mound or a flood that has joined
 * it and is much larger than its own. */
static FloodSlot *slot_of_flock(const Round *round, MemberId leader) {
    FloodSlot *best = NULL;
    float best_claim = 0;
    for (int32_t i = 0; i < MOST_FLOODS; i++) {
        FloodSlot *slot = &round->floods->slots[i];
        if (!slot->used || slot->called || slot->flood.call.state == FLOOD_POURING) {
            continue;
        }
        const World *world = round->room->world;
        bool leaderless = slot->leader == NO_MEMBER ||
                          member_info(world, slot->leader).behaviour != BEHAVIOUR_LEADER;
        bool joined = leaderless && member_info(world, slot->witness).leader == leader;
        float claim = slot->flood.hens * (slot->leader == leader ? 2.0F : (float)joined);
        if (claim > best_claim) {
            best = slot;
            best_claim = claim;
        }
    }
    return best;
}

static void follow_flock(const Round *round, const FlockInfo *flock) {
    FloodCall call = {FLOOD_FOLLOWING, vec2_from_point(foothold_of(flock)),
                      (float)flock->follower_count, 1};
    if (!can_reach(round->stage, call)) {
        return;
    }
    call.facing = (float)member_info(round->room->world, flock->leader).facing;
    FloodSlot *slot = answer(round, slot_of_flock(round, flock->leader), call);
    if (slot) {
        slot->leader = flock->leader;
        slot->witness = flock->followers[flock->follower_count / 2];
    }
}

static FloodSlot *slot_of_mound(const Round *round, Vec2 place) {
    for (int32_t i = 0; i < MOST_FLOODS; i++) {
        FloodSlot *slot = &round->floods->slots[i];
        if (slot->used && !slot->called && slot->flood.call.state == FLOOD_ASLEEP &&
            distance_between(slot->flood.call.place, place) < MOUND_REACH) {
            return slot;
        }
    }
    return NULL;
}

static void follow_mound(const Round *round, const Mound *mound) {
    FloodCall call = {FLOOD_ASLEEP,
                      vec2_from_point(member_info(round->room->world, mound->hen).feet),
                      (float)mound->count, 1};
    FloodSlot *slot = can_reach(round->stage, call)
                          ? answer(round, slot_of_mound(round, call.place), call)
                          : NULL;
    if (slot) {
        slot->leader = NO_MEMBER;
        slot->witness = mound->hen;
    }
}

static void pour_away(FloodSlot *slot, const Room *room, Vec2 to, int32_t ticks) {
    flood_tick(&slot->flood, room, (FloodCall){FLOOD_POURING, to, 0, 1}, ticks);
    slot->used = slot->flood.stature.height > 1;
}

/* Its hens have joined another flock, fallen asleep, or been left far behind. */
static void drain(const Round *round, FloodSlot *slot) {
    const World *world = round->room->world;
    MemberInfo witness = member_info(world, slot->witness);
    Vec2 to = slot->flood.call.place;
    if (witness.leader != NO_MEMBER) {
        Vec2 leader = vec2_from_point(flock_info_of(world, witness.leader).base);
        to = distance_between(to, leader) < longest_step ? leader : to;
    }
    pour_away(slot, round->room, to, round->ticks);
    slot->used &= can_reach(round->stage, (FloodCall){.place = to, .hens = slot->flood.hens});
}

void floods_follow(Floods *floods, const Room *room, const Heaps *heaps, Box stage, int32_t ticks,
                   bool cut) {
    Round round = {floods, room, stage, ticks, cut};
    WorldInfo info = world_info(room->world);
    for (int32_t i = 0; i < MOST_FLOODS; i++) {
        floods->slots[i].called = false;
        floods->slots[i].used &= !cut;
    }
    if (info.focus != NO_MEMBER) {
        FlockInfo flock = focus_info(room->world);
        follow_flock(&round, &flock);
    }
    for (int32_t nth = 0; nth < info.leaders; nth++) {
        FlockInfo flock = flock_info(room->world, nth);
        if (!flock.focus) {
            follow_flock(&round, &flock);
        }
    }
    for (int32_t i = 0; i < heaps->mound_count; i++) {
        follow_mound(&round, &heaps->mounds[i]);
    }
    for (int32_t i = 0; i < MOST_FLOODS; i++) {
        if (floods->slots[i].used && !floods->slots[i].called) {
            drain(&round, &floods->slots[i]);
        }
    }
}

void floods_come_home(Floods *floods, const Room *room, MemberId winner, Vec2 coop) {
    for (int32_t i = 0; i < MOST_FLOODS; i++) {
        FloodSlot *slot = &floods->slots[i];
        if (slot->used && (slot->leader == winner || slot->flood.call.state == FLOOD_POURING)) {
            pour_away(slot, room, slot->leader == winner ? coop : slot->flood.call.place, 1);
        } else if (slot->used) {
            flood_tick(&slot->flood, room, slot->flood.call, 1);
        }
    }
}

const Flood *floods_find(const Floods *floods, MemberId leader) {
    for (int32_t i = 0; i < MOST_FLOODS; i++) {
        const FloodSlot *slot = &floods->slots[i];
        if (slot->used && slot->leader == leader && slot->flood.call.state == FLOOD_FOLLOWING) {
            return &slot->flood;
        }
    }
    return NULL;
}

float floods_depth_at(const Floods *floods, Vec2 place) {
    float depth = 0;
    for (int32_t i = 0; i < MOST_FLOODS; i++) {
        const Flood *flood = &floods->slots[i].flood;
        int32_t column = cell_at(place.x);
        if (floods->slots[i].used && column >= flood->wet.first && column <= flood->wet.last) {
            Section section = flood_section(flood, place.x, 1);
            depth = fmaxf(depth, place.y <= section.floor + 1 ? place.y - section.top : 0);
        }
    }
    return depth;
}

float floods_looming(const Floods *floods, Vec2 place) {
    float most = 0;
    for (int32_t i = 0; i < MOST_FLOODS; i++) {
        const Flood *flood = &floods->slots[i].flood;
        if (floods->slots[i].used && flood->call.state != FLOOD_POURING) {
            float beyond = distance_between(place, flood->call.place) - flood->stature.length / 2;
            most = fmaxf(most, powf(flood->hens, 1 - 0.5F * ramp(beyond, 0, VIEW_WIDTH / 2)));
        }
    }
    return most;
}
