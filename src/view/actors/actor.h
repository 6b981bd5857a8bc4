/* One hen as she is shown. The simulation gives her anchor; a wave, a heap or a tower asks for an
 * offset from it; she eases there, and her limbs follow from how she really moved. */
#pragma once
#include "pecking/sim/observe.h"
#include "pecking/view/figures.h"
#include "view/actors/bearing.h"
#include "view/actors/cutouts.h"

/* Deep in a crowd a hen is tinted toward this, so that the front rows stand out. */
#define CROWD_SHADE RGB_COLOUR(0xBC9CB6)

/* All that is blended between two ticks. */
typedef struct {
    Vec2 feet;
    float facing; /* passes through 0 as she turns */
    float tilt;   /* radians, beak down */
    float squash; /* below 0, a stretch */
    float spin;   /* added to the tilt, in a tumble */
    float size, shade, dyed;
    float step, stride, sitting, tucked, wings, trailing, curled; /* as in HenPose */
} Stance;

typedef enum {
    MOOD_CALM,
    MOOD_ASLEEP,
    MOOD_STARTLED,
    MOOD_FEEDING,
    MOOD_STRAINING,
    MOOD_GLAD,
    MOOD_DIZZY,
    MOOD_WINCING,
    MOOD_FIERCE,
    MOOD_SQUAWKING,
    MOOD_WAITING,
    MOOD_SNUG,
    MOOD_GRIPPING,
} Mood;

/* What her place in a group asks of her. It is cleared on every tick. */
typedef struct {
    Vec2 offset;
    Vec2 nudge;   /* a small shift on top of that, which no wall or floor stops */
    bool exact;   /* the offset is a path to keep to, and not a goal to ease toward */
    bool hurried; /* she eases there faster than she would walk */
    Mood mood;
    float tilt, squash;
    float growth; /* added to her size, where there is headroom */
    float shade;  /* 0 to 1: how deep in a crowd she is */
    int32_t turn; /* -1 or 1 to face that way, 0 as the simulation says */
    bool flapping;
} Role;

/* A hen's place in a form. She keeps to it exactly, even where it overlaps a wall. */
typedef struct {
    Vec2 centre;                             /* of her body */
    float facing, tilt, size, squash, shade; /* as in Stance */
    float layer;                             /* higher is nearer */
    Breed breed;                             /* the one that suits it best, or ANY_BREED */
    SDL_Color dye;                           /* as in HenPose */
    Mood mood;
    float wings;
    float depth;        /* toward the viewer: how far it swings aside as the form turns round */
    bool standing;      /* and not curled up */
    float stride, step; /* if she stands */
} Seat;

#define ANY_BREED BREED_COUNT
enum { NO_SEAT = -1 };

/* An arc from where she was shown to wherever she should be by its end. */
typedef struct {
    Vec2 from;
    float height;
    float turns; /* somersaults */
    int32_t ticks, length;
} Leap;

/* The step from one shown moment to the next. */
typedef struct {
    int32_t number; /* counts from 2, and a hen who skips one appears afresh */
    int32_t ticks;  /* of the world's: 1 in play, and below 0 in a rewind */
} Beat;

typedef struct {
    MemberId id;
    int32_t nth; /* a follower's place in her line */
    MemberInfo info;
    Vec2 anchor;
    Vec2 anchor_step; /* in the last beat, apart from the ride */
    Vec2 ride;        /* how far a platform has moved her in it */
    Vec2 offset, nudge;
    Role role;
    Stance before, now;
    Leap leap;
    Bearing bearing; /* a leader's: that of her form */
    int32_t seat;    /* a follower's, in a form's layout */
    SDL_Color dye;
    Vec2 firefly;   /* a seated leader's: where it hovers */
    float order;    /* scratch, for actors_sort */
    float engulfed; /* a leader's: 1 when her crowd is piled high behind her */
    float rest;     /* rises to 1 while her anchor stands still */
    float load;     /* in a wave: how many layers of hens lie under her */
    float squash_speed;
    Spring lean;           /* a leader's: how her tower bends as it starts and stops */
    float hop_from;        /* how far beside a tower she began to hop into it */
    int32_t wake_delay;    /* how long she sleeps on when her heap is woken */
    int32_t startle_ticks; /* counts down through that delay and her hop */
    int32_t shown_on;      /* the last tick on which she was shown */
    bool fresh;            /* she was not shown on the tick before, so nothing eases */
    bool seated;           /* a form has placed her on this tick */
    bool was_seated;
    bool backward; /* time is being rewound */
    bool just_landed, just_woke, just_sat;
    bool changed_sleep; /* in the simulation she has just woken or fallen asleep */
} Actor;

static inline bool is_in_form(Pose pose) {
    return pose == POSE_HOPPING || pose == POSE_STACKED;
}

static inline bool actor_is_leaping(const Actor *actor) {
    return actor->leap.ticks < actor->leap.length;
}

/* Begins her tick. */
void actor_observe(Actor *actor, const World *world, MemberId hen, Beat beat);
/* Sends her from where she is shown to this place in an arc that keeps under the ceiling. The place
 * may move on meanwhile. */
void actor_leap(Actor *actor, const Room *room, Vec2 to, float turns);
/* Ends her tick in a form. */
void actor_sit(Actor *actor, const Seat *seat);
/* Ends it, once her role is set. */
void actor_move(Actor *actor, const Room *room);
/* Ends it at a place of the caller's choosing, whatever walls are in the way. */
void actor_fly_to(Actor *actor, Vec2 feet, float size);

/* Into rising `order`. */
void actors_sort(Actor **hens, int32_t count);

Stance actor_stance(const Actor *actor, float blend);
/* Her pose and her place, as they are drawn. */
typedef struct {
    HenPose pose;
    Placement placement;
} Look;

Look actor_look(const Actor *actor, float blend, float seconds);
/* The place alone, which is much less work. */
Placement actor_placement(const Actor *actor, float blend);
void actor_draw(const Actor *actor, const Figures *figures, float blend, float seconds);
/* In one piece, for a distant view. */
void actor_draw_cutout(const Actor *actor, const Cutouts *cutouts, float blend, float seconds);
