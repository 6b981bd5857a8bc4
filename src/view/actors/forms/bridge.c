/* The Bridge: a chain of hens, beak to tail, paid out tip first from a pile on the bank. Hens to
 * spare make a second chain under the first. */
#include "pecking/sim/tuning.h"
#include "view/actors/formation.h"

enum { LINKS = BRIDGE_MAX_SPAN / BRIDGE_PER_HEN, CHAINS = 2, PILE = 14 };
static const float link = (float)BRIDGE_PER_HEN / PIXEL;
/* From the walking line down to the middle of a hen whose back is at it. */
static const float depth = 3.4F;

typedef struct {
    const Bearing *bearing;
    float length;
    float leader; /* how far along it she is */
    float load;   /* 1 while she stands on it */
} Span;

/* How far the chain hangs under the walking line, this far from its root. */
static float sag_at(const Span *span, float along) {
    float slack = arch(along / fmaxf(span->length, 1)) * fminf(span->length / 90, 2.5F);
    float held = ramp(along, 0, 24) * ramp(span->length - along, 0, 24);
    float from_leader = (along - span->leader) / 26;
    float sway = 0.5F * sinf(span->bearing->seconds * 4 - along * 0.06F);
    return slack + held * (sway + span->load * 4.5F / (1 + from_leader * from_leader));
}

static Bone in_chain(const Span *span, float along, int32_t chain) {
    float slope = (sag_at(span, along + link / 2) - sag_at(span, along - link / 2)) / link;
    /* The lower chain is an arch, and props up the ends. */
    float under = (float)chain * (6.5F + 6 * (1 - arch(along / fmaxf(span->length, 1))));
    return (Bone){{along, depth + sag_at(span, along) + under}, slope * 1.5F};
}

static Vec2 in_pile(int32_t nth) {
    static const Vec2 places[PILE] = {{-7, -5},   {-19, -5},  {-31, -5},  {-25, -14}, {-13, -14},
                                      {-43, -5},  {-37, -14}, {-31, -23}, {-19, -23}, {-55, -5},
                                      {-49, -14}, {-43, -23}, {-37, -32}, {-25, -32}};
    return places[SDL_min(nth, PILE - 1)];
}

static void add_link(Layout *layout, const Span *span, int32_t nth, int32_t chain) {
    float along = span->length - ((float)nth + 0.45F + 0.5F * (float)chain) * link;
    float queued = fmaxf(-along / link - 0.25F, 0);
    float piled = fminf(queued * 4, 1);
    float place = fmaxf(queued - 0.25F, 0);
    Vec2 pile = mix_places(in_pile((int32_t)place), in_pile((int32_t)place + 1),
                           ramp(fraction(place), 0.4F, 0.6F));
    pile.x = pile.x * fminf(span->bearing->bank / 55, 1) - (float)chain * 5;
    Bone bone = in_chain(span, fmaxf(along, 0), chain);
    bool trodden = span->load > 0.5F && piled < 1 && fabsf(along - span->leader) < link * 0.9F;
    bool next = span->load > 0.5F && along > span->leader && along - span->leader < link * 3.5F;
    Mood mood = next || nth == 0 ? MOOD_STARTLED : MOOD_GRIPPING;
    layout_add_seat(layout,
                    (Bone){mix_places(bone.at, pile, piled),
                           mix(bone.turn + (mood == MOOD_GRIPPING ? -0.12F : 0.2F), -0.3F, piled)},
                    (Seat){.size = place < PILE + 1 ? 0.88F : 0,
                           .squash = (1 - piled) * (trodden ? 1.7F : 0.6F),
                           .shade = (float)chain * 0.6F,
                           /* Each beak lies over the tail that it grips. */
                           .layer = (float)(CHAINS - chain) + 0.01F * (float)nth - piled * 0.5F,
                           .breed = ANY_BREED,
                           .mood = trodden ? MOOD_WINCING : (piled < 1 ? mood : MOOD_STRAINING),
                           .wings = nth == 0 ? 1 : 0,
                           .standing = piled < 1 && !trodden,
                           .stride = piled < 1 && next ? 1 : 0,
                           .step = span->bearing->seconds * 24 + (float)nth});
}

static void lay_out(Layout *layout, const Bearing *bearing) {
    Span span = {.bearing = bearing,
                 .length = bearing->reach,
                 .leader = (bearing->leader.x - bearing->root.x) * bearing->reach_way,
                 .load = bearing->trodden};
    layout->stand = (Stand){bearing->root, bearing->reach_way, 1, 0};
    layout->inside = stand_place(layout->stand, (Vec2){-fminf(bearing->bank / 2, 22), -8});
    layout->sag = span.load * sag_at(&span, span.leader) * 1.2F;
    for (int32_t chain = 0; chain < CHAINS; chain++) {
        for (int32_t nth = 0; nth < LINKS; nth++) {
            add_link(layout, &span, nth, chain);
        }
    }
}

const Formation bridge_formation = {"Bridge", {0, (float)HEN_HEIGHT / PIXEL}, lay_out, NULL};
