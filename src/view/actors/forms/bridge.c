/* The Bridge: a chain of hens, beak to tail, paid out tip first from a pile on the bank. Hens to
 * spare make a second chain under the first. */
#include "pecking/sim/tuning.h"
#include "view/actors/formation.h"

enum { LINKS = BRIDGE_MAX_SPAN / BRIDGE_PER_HEN, CHAINS = 2, PILE = 14 };
static const float link = (float)BRIDGE_PER_HEN / PIXEL;
static const float longest = (float)BRIDGE_MAX_SPAN / PIXEL;
/* Slower than the simulation's, so that it waits for the hens who are still leaping to it. */
static const float reach_speed = 4.5F;
/* From the walking line down to the middle of a hen whose back is at it. */
static const float depth = 3.4F;
/* With no gap under it, the chain stands on the ground, this much higher. */
static const float propped = 9;
static const Vec2 pile_size = {55, 32};

static void follow(Bearing *bearing, const Room *room, const FlockInfo *flock, Vec2 ride) {
    (void)ride;
    Span *span = &bearing->span;
    float reached = (float)(flock->tip.x - flock->root.x) / PIXEL;
    /* Until it is built, its tip may still be on its way to the root. */
    if (bearing->is_new) {
        span->way = flock->built && reached != 0 ? copysignf(1, reached) : bearing->facing;
    }
    float length = fmaxf(reached * span->way, 0);
    bool paying_out = !bearing->is_new && length > span->length;
    span->length = paying_out ? ease(span->length, length, 0.25F, reach_speed) : length;
    span->root = vec2_from_point(flock->root);
    span->leader = (vec2_from_point(flock->feet).x - span->root.x) * span->way;

    Leeway floor = room_on_floor(room, span->root, longest);
    span->bank = span->way > 0 ? floor.left : floor.right;
    span->ground = span->way > 0 ? floor.right : floor.left;
    span->headroom = room_overhead(
        room, (Vec2){span->root.x - span->way * fminf(span->bank, link * 2), span->root.y},
        pile_size.y);
}

/* 1 where this much of it lies on the ground. */
static float grounded_at(const Span *span, float along) {
    return span->ground > link ? 1 - ramp(along, span->ground, span->ground + 2 * link) : 0;
}

/* How far the chain hangs under the walking line, this far from its root. */
static float sag_at(const Bearing *bearing, float along) {
    const Span *span = &bearing->span;
    float slack = arch(along / fmaxf(span->length, 1)) * fminf(span->length / 90, 2.5F);
    float held = ramp(along, 0, 24) * ramp(span->length - along, 0, 24);
    float from_leader = (along - span->leader) / 26;
    float sway = 0.5F * sinf(bearing->seconds * 4 - along * 0.06F);
    float hanging = slack + held * (sway + 4.5F / (1 + from_leader * from_leader));
    return mix(hanging, -propped * ramp(along, -link, 0), grounded_at(span, along));
}

static Bone in_chain(const Bearing *bearing, float along, int32_t chain) {
    const Span *span = &bearing->span;
    float slope = (sag_at(bearing, along + link) - sag_at(bearing, along)) / link;
    /* The lower chain is an arch, and props up the ends. */
    float under =
        (6.5F + 6 * (1 - arch(along / fmaxf(span->length, 1)))) * (1 - grounded_at(span, along));
    return (Bone){{along, depth + sag_at(bearing, along) + (float)chain * under}, slope * 1.5F};
}

/* The pile is a queue: all in it move up as the chain is paid out. */
static Vec2 in_pile(const Span *span, float place) {
    static const Vec2 places[PILE] = {{-7, -5},   {-19, -5},  {-13, -14}, {-31, -5},  {-25, -14},
                                      {-19, -23}, {-43, -5},  {-37, -14}, {-31, -23}, {-25, -32},
                                      {-55, -5},  {-49, -14}, {-43, -23}, {-37, -32}};
    int32_t nth = (int32_t)place;
    Vec2 at = mix_places(places[SDL_min(nth, PILE - 1)], places[SDL_min(nth + 1, PILE - 1)],
                         fraction(place));
    return (Vec2){at.x * fminf(span->bank / pile_size.x, 1),
                  -5 + (at.y + 5) * span->headroom / pile_size.y};
}

/* Those under the leader wince, and the next few see her coming and kick. */
static Seat link_seat(const Bearing *bearing, float along, bool is_tip) {
    float ahead = along - bearing->span.leader;
    if (fabsf(ahead) < link * 0.9F) {
        return (Seat){.mood = MOOD_WINCING, .squash = 1.7F, .tilt = 0.2F};
    }
    if (is_tip || (bearing->span.leader > 0 && ahead > 0 && ahead < link * 3.5F)) {
        return (Seat){.mood = MOOD_STARTLED,
                      .squash = 0.6F,
                      .tilt = 0.2F,
                      .wings = is_tip ? 1 : 0,
                      .standing = true,
                      .stride = is_tip ? 0 : 1,
                      .step = bearing->seconds * 24 + along};
    }
    return (Seat){.mood = MOOD_GRIPPING, .squash = 0.6F, .tilt = -0.12F, .standing = true};
}

static void add_link(Layout *layout, const Bearing *bearing, int32_t nth, int32_t chain) {
    float along = bearing->span.length - ((float)nth + 0.45F + 0.5F * (float)chain) * link;
    float place = -along / link - 0.5F;
    float piled = clamped(place * 4 + 1, 0, 1);
    Bone bone = in_chain(bearing, fmaxf(along, 0), chain);
    Seat seat = piled < 1 ? link_seat(bearing, along, nth == 0)
                          : (Seat){.mood = MOOD_STRAINING, .tilt = -0.3F};
    seat.size = 0.88F * (1 - ramp(place, PILE - 1, PILE));
    seat.shade = (float)chain * 0.6F;
    /* Each beak lies over the tail that it grips. */
    seat.layer = (float)(CHAINS - chain) + 0.01F * (float)nth - piled * 0.5F;
    seat.breed = ANY_BREED;
    bone.at = mix_places(bone.at, in_pile(&bearing->span, fmaxf(place, 0)), piled);
    layout_add_seat(layout, bone, seat);
}

static void lay_out(Layout *layout, const Bearing *bearing) {
    const Span *span = &bearing->span;
    layout->stand = (Stand){span->root, span->way, 1, 0};
    layout->inside = stand_place(layout->stand, in_pile(span, 1));
    layout->sag = sag_at(bearing, span->leader) * (1.2F - 0.4F * grounded_at(span, span->leader)) *
                  bearing->risen.value;
    for (int32_t chain = 0; chain < CHAINS; chain++) {
        for (int32_t nth = 0; nth < LINKS; nth++) {
            add_link(layout, bearing, nth, chain);
        }
    }
}

const Formation bridge_formation = {
    .title = "Bridge",
    .follow = follow,
    .lay_out = lay_out,
};
