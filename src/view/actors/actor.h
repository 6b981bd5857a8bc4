/* One hen as she is shown. The simulation gives her anchor; a wave, a heap or a tower asks for an
 * offset from it; she eases there, and her limbs follow from how she really moved. */
#pragma once
#include "pecking/sim/observe.h"
#include "pecking/view/figures.h"
#include "view/actors/room.h"

/* All that is blended between two ticks. */
typedef struct {
    Vec2 feet;
    float facing; /* passes through 0 as she turns */
    float tilt;   /* radians, beak down */
    float squash; /* below 0, a stretch */
    float size, shade;
    float step, stride, sitting, tucked, wings, trailing; /* as in HenPose */
} Stance;

typedef enum {
    MOOD_CALM,
    MOOD_ASLEEP,
    MOOD_STARTLED,
    MOOD_FEEDING,
    MOOD_STRAINING,
    MOOD_GLAD
} Mood;

/* What her place in a group asks of her. It is cleared on every tick. */
typedef struct {
    Vec2 offset;
    bool exact;   /* the offset is a path to keep to, and not a goal to ease toward */
    bool hurried; /* she eases there faster than she would walk */
    Mood mood;
    float tilt, squash;
    float growth; /* added to her size, where there is headroom */
    float shade;  /* 0 to 1: how deep in a crowd she is */
    int32_t turn; /* -1 or 1 to face that way, 0 as the simulation says */
    bool flapping;
} Role;

typedef struct {
    MemberId id;
    int32_t nth; /* a follower's place in her line */
    MemberInfo info;
    Vec2 anchor, anchor_step;
    Vec2 offset;
    Role role;
    Stance before, now;
    float order;    /* scratch, for actors_sort */
    float engulfed; /* a leader's: 1 when her crowd is piled high behind her */
    float rest;     /* rises to 1 while her anchor stands still */
    float load;     /* in a wave: how many layers of hens lie under her */
    float squash_speed;
    float lean, lean_speed; /* a leader's: how her tower bends as it starts and stops */
    float hop_from;         /* how far beside a tower she began to hop into it */
    int32_t wake_delay;     /* how long she sleeps on when her heap is woken */
    int32_t startle_ticks;  /* counts down through that delay and her hop */
    int32_t shown_on;       /* the last tick on which she was shown */
    bool fresh;             /* she was not shown on the tick before, so nothing eases */
    bool just_landed, just_woke;
} Actor;

static inline bool is_in_tower(Pose pose) {
    return pose == POSE_HOPPING || pose == POSE_STACKED;
}

/* Begins her tick. Ticks count from 2, and skipping one makes her appear afresh. */
void actor_observe(Actor *actor, const World *world, MemberId hen, int32_t tick);
/* Ends it, once her role is set. */
void actor_move(Actor *actor, const Room *room);
/* Ends it at a place of the caller's choosing, whatever walls are in the way. */
void actor_fly_to(Actor *actor, Vec2 feet, float size);

/* Into rising `order`. */
void actors_sort(Actor **hens, int32_t count);

Stance actor_stance(const Actor *actor, float blend);
void actor_draw(const Actor *actor, const Figures *figures, float blend, float seconds);
