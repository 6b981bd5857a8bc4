/* The Giant Chicken: fifty hens on a skeleton, with the leader riding on her back. */
#include "pecking/sim/tuning.h"
#include "pecking/view/palette.h"
#include "view/actors/formation.h"
#include "view/actors/forms/giant_skeleton.h"

/* Back to front. */
typedef enum {
    PART_FAR_WING,
    PART_FAR_LEG,
    PART_TAIL,
    PART_LEG,
    PART_FLUFF,
    PART_BODY,
    PART_COMB,
    PART_NECK,
    PART_WATTLE,
    PART_JAW,
    PART_HEAD,
    PART_BEAK,
    PART_EYE,
    PART_WING,
} Part;

/* The hens of a part blush or blanch toward its colour, so that it reads from afar. */
static const Seat part_seats[] = {
    [PART_FAR_WING] = {.breed = BREED_BROWN, .dye = {0xE9, 0x97, 0x4A, 170}, .shade = 0.8F},
    [PART_FAR_LEG] = {.breed = BREED_BUFF, .dye = {0xFF, 0xC0, 0x38, 235}, .shade = 0.45F},
    [PART_TAIL] = {.breed = BREED_BLUE, .dye = {0x8F, 0xA4, 0xDC, 170}},
    [PART_LEG] = {.breed = BREED_BUFF, .dye = {0xFF, 0xC0, 0x38, 235}},
    [PART_FLUFF] = {.breed = ANY_BREED, .dye = {0xFF, 0xF8, 0xE7, 110}, .shade = 0.35F},
    [PART_BODY] = {.breed = ANY_BREED, .dye = {0xFF, 0xF8, 0xE7, 110}},
    [PART_COMB] = {.breed = BREED_BROWN, .dye = {0xFF, 0x55, 0x4C, 245}},
    [PART_NECK] = {.breed = BREED_WHITE, .dye = {0xFF, 0xF8, 0xE7, 170}},
    [PART_WATTLE] = {.breed = BREED_BROWN, .dye = {0xFF, 0x55, 0x4C, 245}},
    [PART_JAW] = {.breed = BREED_BUFF, .dye = {0xFF, 0xB0, 0x2E, 245}},
    [PART_HEAD] = {.breed = BREED_WHITE, .dye = {0xFF, 0xF8, 0xE7, 200}},
    [PART_BEAK] = {.breed = BREED_BUFF, .dye = {0xFF, 0xC0, 0x38, 245}},
    [PART_WING] = {.breed = BREED_BROWN, .dye = {0xE9, 0x97, 0x4A, 170}},
};

/* How far a part reaches to each side, which shows as she turns to face the viewer. */
static const float part_depths[] = {[PART_TAIL] = 11, [PART_FLUFF] = 20, [PART_BODY] = 17,
                                    [PART_NECK] = 5,  [PART_HEAD] = 6,   [PART_WING] = 16};

typedef struct {
    Part part;
    int bone;
    float x, y; /* on a shank, y is a share of its length */
    float tilt, size, squash;
    float facing;
} Spot;

/* In the order that they fill. Within a part, later ones lie in front. */
static const Spot spots[] = {
    {PART_LEG, BONE_SHANK, 0, -0.8F, 0, 0.68F, -0.5F, 1},
    {PART_LEG, BONE_SHANK, 0, -0.36F, 0, 0.68F, -0.5F, -1},
    {PART_LEG, BONE_FOOT, 4, -5.4F, 0, 0.92F, 1.2F, 1},
    {PART_FAR_LEG, BONE_SHANK + 1, 0, -0.8F, 0, 0.68F, -0.5F, -1},
    {PART_FAR_LEG, BONE_SHANK + 1, 0, -0.36F, 0, 0.68F, -0.5F, 1},
    {PART_FAR_LEG, BONE_FOOT + 1, 4, -5.4F, 0, 0.92F, 1.2F, 1},

    {PART_BODY, BONE_BODY, -16, -9, 0.2F, 1, 0.3F, 1},
    {PART_BODY, BONE_BODY, -3, -8, 0.1F, 1, 0.6F, 1},
    {PART_BODY, BONE_BODY, -29, -8, -0.2F, 1.04F, 0, -1},
    {PART_BODY, BONE_BODY, 28, -5, -0.1F, 1.04F, 0, 1},
    {PART_BODY, BONE_BODY, 8, -2, 0, 1.04F, 0, -1},
    {PART_BODY, BONE_BODY, -13, 3, 0, 1.04F, 0, 1},
    {PART_BODY, BONE_BODY, -28, 4, -0.3F, 1.04F, 0, -1},
    {PART_BODY, BONE_BODY, -1, 7, 0, 1.04F, 0, 1},
    {PART_BODY, BONE_BODY, 18, 3, 0, 1.04F, 0, 1},
    {PART_BODY, BONE_BODY, 28, 8, 0, 1.04F, 0, 1},
    {PART_BODY, BONE_BODY, -21, 14, 0.2F, 1.02F, 0, -1},
    {PART_BODY, BONE_BODY, 11, 12, 0, 1, 0, -1},
    {PART_BODY, BONE_BODY, 21, 17, 0.3F, 1, 0, 1},
    {PART_BODY, BONE_BODY, -11, 19, 0.2F, 1, 0, -1},
    {PART_BODY, BONE_BODY, 10, 21, 0.2F, 0.96F, 0, 1},
    {PART_BODY, BONE_BODY, -1, 21, 0, 0.96F, 0, 1},

    {PART_WING, BONE_WING, -31, -2, 0.1F, 0.86F, 0.6F, -1},
    {PART_WING, BONE_WING, -18, -2, 0.1F, 0.94F, 0.5F, 1},
    {PART_WING, BONE_WING, -23, 6, 0.4F, 0.88F, 0.5F, 1},
    {PART_WING, BONE_WING, -4, -1, 0, 0.98F, 0.2F, 1},
    {PART_WING, BONE_WING, -10, 8, 0.1F, 0.92F, 0.3F, 1},

    {PART_TAIL, BONE_PLUME + 3, 0, -21, -0.9F, 0.86F, 0, -1},
    {PART_TAIL, BONE_PLUME + 2, -1, -29, -0.6F, 0.9F, -0.3F, -1},
    {PART_TAIL, BONE_PLUME + 1, -1, -32, -0.2F, 0.92F, -0.3F, -1},
    {PART_TAIL, BONE_PLUME, 0, -30, 0, 0.92F, -0.3F, -1},
    {PART_TAIL, BONE_PLUME + 2, 0, -16, -0.6F, 0.86F, 0, -1},
    {PART_TAIL, BONE_PLUME + 1, 0, -20, -0.3F, 0.86F, 0, -1},
    {PART_TAIL, BONE_PLUME, 1, -16, 0, 0.88F, 0, -1},

    {PART_NECK, BONE_NECK, -7, -1, 0, 0.92F, 0, -1},
    {PART_NECK, BONE_NECK, 6, 1, -0.3F, 0.92F, 0, 1},
    {PART_NECK, BONE_NECK, -8, 9, 0.1F, 0.94F, 0, -1},
    {PART_NECK, BONE_NECK, 5, 11, -0.3F, 0.94F, 0, 1},

    {PART_HEAD, BONE_HEAD, 4, -7, 0.5F, 0.86F, 0.3F, 1},
    {PART_HEAD, BONE_HEAD, -7, -6, 0.4F, 0.92F, 0, -1},
    {PART_HEAD, BONE_HEAD, -8, 4, 0, 0.92F, 0, -1},
    {PART_HEAD, BONE_HEAD, 7, 4, 0, 0.8F, 0, 1},
    {PART_HEAD, BONE_HEAD, 1, 9, 0.2F, 0.84F, 0.5F, 1},
    {PART_JAW, BONE_JAW, 8, 3, 0.3F, 0.7F, 1.6F, 1},
    {PART_BEAK, BONE_BEAK, 8, -3, 0.55F, 0.86F, 1.2F, 1},
    {PART_WATTLE, BONE_WATTLE, 1, 8, 2.7F, 0.76F, -0.5F, -1},
    {PART_COMB, BONE_COMB, -12, -4, 0.7F, 0.8F, -0.8F, -1},
    {PART_COMB, BONE_COMB, 9, -6, 0.3F, 0.8F, -0.8F, 1},
    {PART_COMB, BONE_COMB, -2, -10, -0.25F, 0.92F, -1, 1},
    {PART_FLUFF, BONE_THIGH + 1, 1, -4, 0, 0.9F, 0, 1},

    /* Past fifty, they make her plumper. */
    {PART_FAR_WING, BONE_FAR_WING, -29, -1, 0, 0.88F, 0.6F, -1},
    {PART_FAR_WING, BONE_FAR_WING, -16, 0, 0, 0.92F, 0.4F, 1},
    {PART_FLUFF, BONE_BODY, 35, 1, 0, 1, 0, 1},
    {PART_FLUFF, BONE_BODY, 30, 17, 0.4F, 1, 0, 1},
    {PART_FLUFF, BONE_BODY, 20, 22, 0.4F, 0.9F, 0, 1},
    {PART_FLUFF, BONE_BODY, -23, 19, 0.4F, 0.95F, 0, -1},
    {PART_FLUFF, BONE_BODY, -31, 13, 0.2F, 1, 0, -1},
    {PART_FLUFF, BONE_BODY, 32, -12, -0.2F, 0.95F, 0, 1},
    {PART_FLUFF, BONE_BODY, -36, 2, 0, 1, 0, -1},
    {PART_FLUFF, BONE_NECK, -14, 4, 0, 0.9F, 0, -1},
    {PART_TAIL, BONE_PLUME + 1, -5, -42, -0.6F, 0.76F, -0.3F, -1},
    {PART_TAIL, BONE_PLUME, -4, -40, -0.4F, 0.76F, -0.3F, -1},
    {PART_TAIL, BONE_PLUME + 2, -5, -39, -0.9F, 0.74F, -0.3F, -1},
    {PART_TAIL, BONE_PLUME + 3, -3, -31, -1.1F, 0.72F, 0, -1},
    {PART_WATTLE, BONE_WATTLE, -5, 10, 2.8F, 0.66F, -0.5F, 1},
    {PART_WING, BONE_WING, -32, 6, 0.3F, 0.76F, 0.6F, -1},
    {PART_LEG, BONE_FOOT, -7, -3.4F, 0, 0.62F, 1, -1},
    {PART_FAR_LEG, BONE_FOOT + 1, -7, -3.4F, 0, 0.62F, 1, -1},
};

static float size_on(int bone) {
    return bone >= BONE_HEAD && bone <= BONE_WATTLE ? GIANT_HEAD_SIZE : 1;
}

static bool is_leg(Part part) {
    return part == PART_LEG || part == PART_FAR_LEG;
}

static Mood mood_at(const Spot *spot, const GiantSkeleton *skeleton) {
    if (is_leg(spot->part) && skeleton->planted[spot->part == PART_FAR_LEG]) {
        return spot->bone >= BONE_FOOT ? MOOD_WINCING : MOOD_STRAINING;
    }
    if (spot->part == PART_LEG && skeleton->kick > 0.3F) {
        return MOOD_FIERCE;
    }
    if (skeleton->roar > 0.4F) {
        return MOOD_SQUAWKING;
    }
    /* The head has an eye of its own, and theirs would compete with it. */
    if (spot->part >= PART_WATTLE && spot->part <= PART_BEAK) {
        return MOOD_SNUG;
    }
    return skeleton->flight > 0.5F ? MOOD_STARTLED : MOOD_CALM;
}

static void add_hen(Layout *layout, const GiantSkeleton *skeleton, const Spot *spot) {
    bool on_shank = spot->bone == BONE_SHANK || spot->bone == BONE_SHANK + 1;
    bool feathery =
        spot->part == PART_WING || spot->part == PART_FAR_WING || spot->part == PART_TAIL;
    float size = size_on(spot->bone);
    float y = spot->y * (on_shank ? skeleton->shank_length[spot->bone - BONE_SHANK] : size);
    Seat seat = part_seats[spot->part];
    seat.facing = spot->facing;
    seat.tilt = spot->tilt;
    seat.size = spot->size * size;
    seat.squash = spot->squash;
    seat.layer = (float)spot->part + 0.1F + 0.01F * (float)layout->seat_count;
    seat.depth = part_depths[spot->part] * (2 * trait(layout->seat_count, TRAIT_LAYER) - 1);
    seat.mood = mood_at(spot, skeleton);
    seat.wings = feathery && skeleton->roar + skeleton->flight > 0.5F ? 1 : 0;
    layout_add_seat(layout, bone_on(skeleton->bones[spot->bone], spot->x * size, y, 0), seat);
}

/* The down between the hens gives her one outline. It swells as they arrive. */
static void add_down(Layout *layout, const GiantSkeleton *skeleton, float filled) {
    static const struct {
        const char *sprite;
        int bone;
        Part part;
        float size;
    } downs[] = {
        {"giant/wing", BONE_FAR_WING, PART_FAR_WING, 0.95F},
        {"giant/plume", BONE_PLUME + 3, PART_TAIL, 0.8F},
        {"giant/plume", BONE_PLUME + 2, PART_TAIL, 0.98F},
        {"giant/plume", BONE_PLUME + 1, PART_TAIL, 1.05F},
        {"giant/plume", BONE_PLUME, PART_TAIL, 1},
        {"giant/foot", BONE_FOOT + 1, PART_FAR_LEG, 1},
        {"giant/foot", BONE_FOOT, PART_LEG, 1},
        {"giant/thigh", BONE_THIGH + 1, PART_FLUFF, 1},
        {"giant/thigh", BONE_THIGH, PART_BODY, 1},
        {"giant/body", BONE_BODY, PART_BODY, 1},
        {"giant/comb", BONE_COMB, PART_COMB, 1},
        {"giant/neck", BONE_NECK, PART_NECK, 1},
        {"giant/wattle", BONE_WATTLE, PART_WATTLE, 1},
        {"giant/jaw", BONE_JAW, PART_JAW, 1},
        {"giant/head", BONE_HEAD, PART_HEAD, 1},
        {"giant/beak", BONE_BEAK, PART_BEAK, 1},
        {"giant/wing", BONE_WING, PART_WING, 1},
    };
    float grown = ramp(filled, 0.35F, 0.97F);
    for (int far = 0; far < 2; far++) {
        layout_add_prop(layout, "giant/shank", skeleton->bones[BONE_SHANK + far],
                        (Vec2){grown, grown * skeleton->shank_length[far] / 20},
                        far ? PART_FAR_LEG : PART_LEG);
    }
    for (size_t i = 0; i < SDL_arraysize(downs); i++) {
        float size = downs[i].size * size_on(downs[i].bone) * grown;
        layout_add_prop(layout, downs[i].sprite, skeleton->bones[downs[i].bone], (Vec2){size, size},
                        (float)downs[i].part)
            ->placement.tint =
            colour_mix(COLOUR_WHITE, CROWD_SHADE, part_seats[downs[i].part].shade);
    }
}

static void add_eye(Layout *layout, const GiantSkeleton *skeleton, float filled) {
    const char *sprite = "giant/eye";
    if (skeleton->roar > 0.2F || skeleton->kick > 0.2F) {
        sprite = "giant/eye_fierce";
    } else if (skeleton->doze > 0.6F) {
        sprite = "giant/eye_shut";
    } else if (skeleton->flight > 0.5F) {
        sprite = "giant/eye_wide";
    }
    float size = ramp(filled, 0.85F, 1) * (1.08F + 0.15F * skeleton->roar);
    layout_add_prop(layout, sprite,
                    bone_on(skeleton->bones[BONE_HEAD], 4.5F, -0.5F, skeleton->roar * 0.3F),
                    (Vec2){size, size}, PART_EYE);
}

static void lay_out(Layout *layout, const Bearing *bearing) {
    GiantSkeleton skeleton = giant_skeleton(bearing);
    layout->stand = skeleton.stand;
    layout->inside = stand_place(layout->stand, skeleton.bones[BONE_BODY].at);
    layout_add_shadow(layout, bearing, 84 * skeleton.stand.size);
    add_down(layout, &skeleton, bearing->filled);
    add_eye(layout, &skeleton, bearing->filled);
    for (size_t i = 0; i < SDL_arraysize(spots); i++) {
        add_hen(layout, &skeleton, &spots[i]);
    }
    bool thrilled = skeleton.roar + skeleton.kick + skeleton.flight > 0.4F;
    Seat rider = {.size = 1.05F,
                  .standing = true,
                  .wings = thrilled ? 1 : 0,
                  .mood = thrilled ? MOOD_GLAD : MOOD_CALM};
    /* She is borne up as the hens arrive under her. */
    Bone saddle = bone_on(skeleton.bones[BONE_BODY], -10, -21, 0);
    saddle.at.y = mix(-7, saddle.at.y, ramp(bearing->filled, 0, 0.6F));
    layout->leader = layout_fit(layout, saddle, rider);
    layout->firefly =
        (Vec2){layout->leader.centre.x - 3 * bearing->facing, layout->leader.centre.y - 26};
}

/* Her roar comes out in rings, and blows her own feathers off. */
static void shed(Particles *particles, const Bearing *bearing, int32_t tick) {
    if (bearing->since_roar < 4 || bearing->since_roar > GIANT_ROAR_TICKS - 12) {
        return;
    }
    GiantSkeleton skeleton = giant_skeleton(bearing);
    Bone mouth = bone_on(skeleton.bones[BONE_HEAD], 27, 5, 0);
    Vec2 at = stand_place(skeleton.stand, mouth.at);
    Vec2 blast = {bearing->facing * cosf(mouth.turn) * 5 + bearing->speed.x * 1.5F,
                  sinf(mouth.turn) * 3};
    if ((int32_t)bearing->since_roar % 6 == 4) {
        particles_emit(particles, (Burst){PARTICLE_SOUND, 1, at, blast, 0, 0.33F, COLOUR_CREAM});
    }
    SDL_Color plumage = breed_colour(breed_of(tick));
    Vec2 back = stand_place(skeleton.stand, bone_on(skeleton.bones[BONE_BODY], -14, -8, 0).at);
    if (tick % 2) {
        particles_emit(
            particles,
            (Burst){PARTICLE_FEATHER, 1, at, {blast.x * 1.5F, blast.y}, 4, 1.1F, plumage});
    } else {
        particles_emit(particles,
                       (Burst){PARTICLE_FEATHER, 1, back, {-blast.x, -4}, 5, 1.1F, plumage});
    }
}

const Formation giant_formation = {
    .title = "Giant Chicken",
    .lay_out = lay_out,
    .shed = shed,
};
