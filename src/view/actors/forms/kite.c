/* The Kite: a diamond of hens wing to wing, a breed to each quarter, and a tail of ten more. The
 * leader carries it on the ground and hangs from it in the air. */
#include "pecking/sim/tuning.h"
#include "pecking/view/palette.h"
#include "view/actors/formation.h"

enum { TAIL_HENS = 10, LONGEST_TAIL = 16 };
/* From where the spars cross. */
static const float nose = 30, foot = 48;
static const float tail_spacing = 11.5F;
static const int32_t row_hens[] = {1, 3, 5, 6, 5, 4, 3, 2, 1};

typedef struct {
    Bone cross;
    Vec2 scale;
    float billow; /* how hard the air shakes it */
    float pace;
} Sail;

static Sail sail_of(const Bearing *bearing) {
    float flying = bearing->aloft;
    float onward = within(bearing->lean.value * bearing->facing / 2, -1.3F, 1.3F);
    float pace = fminf(fabsf(bearing->speed.x) * 1.5F, 1) * (1 - flying);
    float waddle = sinf(bearing->travelled * 0.22F) * pace;
    float rock = 0.07F * sinf(bearing->seconds * 2.6F) + 0.13F * waddle;
    float bank = mix(0.1F, 0.55F + 0.45F * onward, flying) * (1 - 0.65F * bearing->lifted);
    /* Under a ceiling it lies flat, and is furled. */
    float room = (float)KITE_SIZE / PIXEL + bearing->headroom;
    float cramped = 1 - ramp(room, 24, 88);
    bank = mix(bank, 1.5F, cramped);
    float height = mix(mix(foot + 5, 56 + 6 * bearing->lifted, flying), 16, cramped) -
                   bearing->squash.value * 6;
    return (Sail){
        .cross = {{mix(-15, 4 - 10 * bearing->lifted, flying), -height - fabsf(waddle) * 2},
                  bank + rock - 0.3F * (1 - bearing->risen.value)},
        .scale = {mix(1, 0.42F, cramped) * (1 - 0.14F * flying + 0.26F * bearing->lifted), 1},
        .billow = 0.35F + flying * 0.7F + bearing->lifted * 1.5F,
        .pace = pace,
    };
}

static Breed breed_of_quarter(float x, float y) {
    if (y < 0) {
        return x < 0 ? BREED_BLUE : BREED_BUFF;
    }
    return x < 0 ? BREED_WHITE : BREED_BROWN;
}

static void add_sail(Layout *layout, const Bearing *bearing, const Sail *sail) {
    for (size_t row = 0; row < SDL_arraysize(row_hens); row++) {
        for (int32_t nth = 0; nth < row_hens[row]; nth++) {
            float x = ((float)nth - (float)(row_hens[row] - 1) / 2) * 11.6F;
            float y = ((float)row - 2.7F) * 8.8F;
            float ripple = sinf(bearing->seconds * 9 - y * 0.12F + fabsf(x) * 0.1F) * sail->billow;
            float side = x + (row % 2 ? 0.1F : -0.1F);
            bool on_rim = nth == 0 || nth == row_hens[row] - 1;
            bool bears_it = row + 1 == SDL_arraysize(row_hens) && bearing->aloft < 0.5F;
            Bone bone = bone_on(sail->cross, x * sail->scale.x, y + ripple, 0);
            bone.turn = bone.turn * 0.45F + ripple * 0.06F;
            layout_add_seat(layout, bone,
                            (Seat){.size = 0.78F + ripple * 0.015F,
                                   /* Those on the rim face in, so that their wings are out. */
                                   .facing = side < 0 ? 1 : -1,
                                   .depth = x * 0.6F,
                                   .layer = 2 + (float)row * 0.1F - fabsf(x) * 0.001F,
                                   .breed = breed_of_quarter(side, y),
                                   .mood = bearing->lifted > 0.5F ? MOOD_GLAD : MOOD_CALM,
                                   .wings = on_rim ? 1 : 0,
                                   .standing = bears_it,
                                   .stride = bears_it ? sail->pace : 0,
                                   .step = bearing->travelled * 0.44F});
        }
    }
}

/* It streams back along the way that the kite has come, and walks where it meets the floor. */
static void add_tail(Layout *layout, const Bearing *bearing, const Sail *sail) {
    float onward = fabsf(bearing->slow_speed.x);
    float droop = atan2f(0.75F - bearing->slow_speed.y * 0.8F, onward + 0.5F);
    float floor =
        bearing->drop < BEARING_SIGHT - 4 ? bearing->drop / layout->stand.size - 5.3F : 1000;
    float behind = bearing->facing < 0 ? bearing->walls.right : bearing->walls.left;
    float wall = behind < BEARING_SIGHT ? 6 - behind / layout->stand.size : -1000;
    Vec2 at = bone_on(sail->cross, 0, foot - 3, 0).at;
    for (int32_t nth = 0; nth < LONGEST_TAIL; nth++) {
        float wave =
            sinf(bearing->seconds * 7 - (float)nth * 0.75F) * (0.2F + 0.35F * sail->billow);
        float heading = droop + wave * bearing->aloft;
        float y = fminf(at.y + sinf(heading) * tail_spacing, floor);
        float slope = asinf(within((y - at.y) / tail_spacing, -1, 1));
        bool walking = y >= floor;
        at = (Vec2){fmaxf(at.x - cosf(slope) * tail_spacing, wall), y};
        layout_add_seat(layout, (Bone){at, walking ? 0 : -slope},
                        (Seat){.size = 0.8F - 0.01F * (float)nth,
                               .layer = 1 - 0.01F * (float)nth,
                               .breed = ANY_BREED,
                               .mood = walking || nth < TAIL_HENS - 3 ? MOOD_CALM : MOOD_STARTLED,
                               .wings = !walking && nth % 3 == 0 ? 1 : 0,
                               .standing = walking,
                               .stride = walking ? sail->pace : 0,
                               .step = bearing->travelled * 0.44F + (float)nth * 2});
    }
}

static void add_line(Layout *layout, Vec2 from, Vec2 to, float grown) {
    Bone bone = {from, atan2f(to.x - from.x, from.y - to.y)};
    layout_add_prop(layout, "forms/string", bone,
                    (Vec2){1, grown * hypotf(to.x - from.x, to.y - from.y) / 32}, 0);
}

static void lay_out(Layout *layout, const Bearing *bearing) {
    Sail sail = sail_of(bearing);
    float grown = ramp(bearing->filled, 0.3F, 0.95F);
    float swing = (bearing->speed.x - bearing->lean.value) * bearing->facing * bearing->aloft;
    Bone pilot = {{2 - swing * 4, -7.5F}, 0.35F * bearing->aloft + swing * 0.3F};
    float size = 1 + 0.2F * bearing_bulk(bearing, KITE_FOLLOWERS) *
                         ramp(bearing->headroom, 40, BEARING_SIGHT);
    layout->stand = (Stand){bearing->base, bearing->facing, size, 0};
    layout->inside = stand_place(layout->stand, sail.cross.at);
    /* Over the leader it would be lost against the sail, so it leads the way. */
    layout->firefly = stand_place(layout->stand, (Vec2){32, -16});
    layout_add_shadow(layout, bearing, 52);
    add_line(layout, pilot.at, bone_on(sail.cross, 0, -nose * 0.8F, 0).at, grown);
    add_line(layout, pilot.at, bone_on(sail.cross, 30 * sail.scale.x, 0, 0).at, grown);
    add_line(layout, pilot.at, bone_on(sail.cross, 0, foot * 0.7F, 0).at, grown);
    layout_add_prop(layout, "forms/kite", sail.cross, (Vec2){sail.scale.x * grown, grown}, 1.5F);
    add_sail(layout, bearing, &sail);
    add_tail(layout, bearing, &sail);
    layout->leader = layout_fit(layout, pilot,
                                (Seat){.size = 1.06F,
                                       .mood = bearing->lifted > 0.5F ? MOOD_GLAD : MOOD_CALM,
                                       .wings = bearing->aloft > 0.5F ? 1 : 0,
                                       .standing = true,
                                       .stride = sail.pace,
                                       .step = bearing->travelled * 0.44F});
}

static void shed(Particles *particles, const Bearing *bearing, int32_t tick) {
    int32_t every = bearing->lifted > 0.5F ? 5 : 22;
    if (bearing->aloft > 0.5F && tick % every == 0) {
        Vec2 at = {bearing->base.x, bearing->base.y - 40};
        particles_emit(particles, (Burst){PARTICLE_FEATHER,
                                          1,
                                          at,
                                          {-bearing->speed.x, -bearing->lifted * 6},
                                          4,
                                          0.8F,
                                          breed_colour(breed_of(tick / every))});
    }
}

const Formation kite_formation = {
    "Kite", {(float)KITE_SIZE / PIXEL, (float)KITE_SIZE / PIXEL}, lay_out, shed};
