/* The Kite: a diamond of hens wing to wing, a breed to each quarter, and a tail of ten more. The
 * leader carries it on the ground and hangs from it in the air. */
#include "pecking/sim/tuning.h"
#include "pecking/view/palette.h"
#include "view/actors/formation.h"

enum { TAIL_HENS = 10 };
/* From where the spars cross. */
static const float nose = 30, foot = 48;
static const float tail_spacing = 11.5F;
static const float tail_sink_speed = 0.9F;
/* From the feet of a hen in the tail up to her middle. */
static const float tail_middle = 5.3F;
static const int32_t row_hens[] = {1, 3, 5, 6, 5, 4, 3, 2, 1};

typedef struct {
    Bone cross;
    Vec2 scale;
    float billow; /* how hard the air shakes it */
    float pace;
} Sail;

static Stand stand_of(const Bearing *bearing) {
    float grown =
        bearing_bulk(bearing, KITE_FOLLOWERS) * ramp(bearing->headroom, 40, BEARING_SIGHT);
    float grandeur = mix(1, bearing_grandeur(bearing),
                         ramp(bearing->headroom, BEARING_SIGHT, 2 * BEARING_SIGHT));
    return (Stand){bearing->base, bearing->facing, (1 + 0.2F * grown) * grandeur, 0};
}

static Sail sail_of(const Bearing *bearing) {
    float flying = bearing->aloft;
    float onward = clamped(bearing->lean.value * bearing->facing / 2, -1.3F, 1.3F);
    float pace = fminf(fabsf(bearing->speed.x) * 1.5F, 1) * (1 - flying);
    float waddle = sinf(bearing->travelled * 0.22F) * pace;
    float rock = 0.07F * sinf(bearing->seconds * 2.6F) + 0.13F * waddle;
    float bank = mix(0.1F, 0.55F + 0.45F * onward, flying) * (1 - 0.65F * bearing->lifted);
    /* Under a ceiling it lies flat, and is furled. */
    float room = (float)KITE_SIZE / PIXEL + bearing->headroom;
    float cramped = 1 - ramp(room, 24, 88);
    bank = mix(bank, 1.5F, cramped);
    float height = mix(mix(foot + 5, 56 + 6 * bearing->lifted, flying), 14, cramped) -
                   bearing->squash.value * 6;
    return (Sail){
        .cross = {{mix(-15, 4 - 10 * bearing->lifted, flying), -height - fabsf(waddle) * 2},
                  bank + rock - 0.3F * (1 - bearing->risen.value)},
        .scale = {mix(1, 0.34F, cramped) * (1 - 0.14F * flying + 0.26F * bearing->lifted), 1},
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

/* Across and then up or down, as far as there is room. */
static Vec2 slide(const Room *room, Vec2 from, Vec2 to) {
    Vec2 feet = {room_is_clear(room, (Vec2){to.x, from.y}) ? to.x : from.x, from.y};
    feet.y += to.y > from.y ? room_underfoot(room, feet, to.y - from.y)
                            : -room_overhead(room, feet, from.y - to.y);
    return feet;
}

static void trail_behind(TailHen *hen, const Room *room, Vec2 ahead, Vec2 ride) {
    Vec2 was = hen->flying < 0.5F ? (Vec2){hen->feet.x + ride.x, hen->feet.y + fminf(ride.y, 0)}
                                  : hen->feet;
    Vec2 goal = {was.x, was.y + tail_sink_speed + fmaxf(ride.y, 0)};
    float gap = hypotf(goal.x - ahead.x, goal.y - ahead.y);
    goal = mix_places(ahead, goal, tail_spacing / fmaxf(gap, tail_spacing));
    Vec2 slid = slide(room, was, goal);
    /* Sooner than be left behind a corner, she goes through it. */
    bool stuck =
        !room_is_clear(room, was) || hypotf(slid.x - ahead.x, slid.y - ahead.y) > 2 * tail_spacing;
    hen->feet = stuck ? mix_places(was, ahead, 0.35F) : slid;
    hen->flying = mix(hen->flying, room_underfoot(room, hen->feet, 1) < 1 ? 0 : 1, 0.2F);
    hen->pace = mix(hen->pace, fminf(fabsf(hen->feet.x - was.x) * 1.5F, 1), 0.3F);
    if (fabsf(ahead.x - hen->feet.x) > 3) {
        hen->facing = ease(hen->facing, ahead.x < hen->feet.x ? -1 : 1, 1, 0.4F);
    }
}

/* The tail is a chain: each hen is dragged by the one ahead, and walks where she meets a floor. */
static void follow(Bearing *bearing, const Room *room, const FlockInfo *flock, Vec2 ride) {
    (void)flock;
    Vec2 ahead = stand_place(stand_of(bearing), bone_on(sail_of(bearing).cross, 0, foot - 3, 0).at);
    ahead.y = fminf(ahead.y + tail_middle, bearing->base.y);
    Leeway floor = room_between_walls(room, bearing->base, LONGEST_KITE_TAIL * tail_spacing + foot);
    for (int32_t nth = 0; nth < LONGEST_KITE_TAIL; nth++) {
        TailHen *hen = &bearing->tail[nth];
        if (bearing->is_new) {
            float x = clamped(ahead.x - bearing->base.x - bearing->facing * tail_spacing,
                              -floor.left, floor.right);
            *hen = (TailHen){
                {bearing->base.x + x, bearing->base.y}, bearing->facing, bearing->aloft, 0};
        } else {
            trail_behind(hen, room, ahead, ride);
        }
        ahead = hen->feet;
    }
}

/* Waves run down it in the air. It is already in the world, and hangs from no bone. */
static void add_tail(Layout *layout, const Bearing *bearing, const Sail *sail) {
    for (int32_t nth = 0; nth < LONGEST_KITE_TAIL; nth++) {
        const TailHen *hen = &bearing->tail[nth];
        Vec2 ahead = bearing->tail[SDL_max(nth - 1, 0)].feet;
        Vec2 behind = bearing->tail[SDL_min(nth + 1, LONGEST_KITE_TAIL - 1)].feet;
        float heading = atan2f(ahead.y - behind.y, ahead.x - behind.x);
        float phase = bearing->seconds * 7 - (float)nth * 0.75F;
        float swing =
            hen->flying * bearing->aloft * ramp((float)nth, -1, 5) * (3.5F + 3 * sail->billow);
        Vec2 centre = bone_on((Bone){hen->feet, heading}, 0, swing * sinf(phase), 0).at;
        bool walking = hen->flying < 0.5F;
        layout->seats[layout->seat_count++] =
            (Seat){.centre = {centre.x, centre.y - tail_middle},
                   .facing = hen->facing,
                   .tilt = hen->flying *
                           (1.1F * sinf(heading) + 0.06F * swing * cosf(phase) * cosf(heading)),
                   .size = 0.8F - 0.008F * (float)nth,
                   .layer = 1 - 0.01F * (float)nth,
                   .breed = ANY_BREED,
                   .mood = walking || nth < TAIL_HENS - 3 ? MOOD_CALM : MOOD_STARTLED,
                   .wings = !walking && nth % 3 == 0 ? 1 : 0,
                   .standing = walking,
                   .stride = walking ? hen->pace : 0,
                   .step = bearing->seconds * 20 + (float)nth * 2};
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
    layout->stand = stand_of(bearing);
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
    .title = "Kite",
    .follow = follow,
    .lay_out = lay_out,
    .shed = shed,
};
