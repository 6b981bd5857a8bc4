/* The Ball: rings of curled hens that turn as far as it has rolled. The leader runs on top. */
#include "pecking/sim/tuning.h"
#include "pecking/view/palette.h"
#include "view/actors/formation.h"

static const float radius = (float)BALL_SIZE / PIXEL / 2;
static const float draught = 15;
static const float leader_height = 22;

typedef struct {
    int32_t hens;
    float radius, size, layer, shade;
} Ring;

/* The first thirty make it whole, and more fill the notches in its rim. */
static const Ring rings[] = {
    {11, 17.4F, 0.84F, 2, 0.05F}, {11, 19, 0.74F, 1, 0.5F},    {7, 9.6F, 0.86F, 3, 0},
    {1, 0, 0.95F, 4, 0},          {11, 21, 0.72F, 0.2F, 0.7F},
};

static float sunk_by(const Bearing *bearing) {
    float bob = 1.6F * sinf(bearing->seconds * 3.4F) + bearing->squash.value * 12;
    return bearing->afloat * (draught + bob);
}

static float size_that_fits(const Bearing *bearing, float wished) {
    float room =
        fminf(radius + bearing->headroom / 2, fminf(bearing->walls.left, bearing->walls.right));
    return clamped(room / radius, 1, wished);
}

static void add_ring(Layout *layout, const Bearing *bearing, Bone hub, const Ring *ring) {
    float stagger = (float)(ring - rings) * 0.55F;
    for (int32_t nth = 0; nth < ring->hens; nth++) {
        Bone spoke = bone_on(hub, 0, 0, ((float)nth + stagger) / (float)ring->hens * FULL_TURN);
        Bone bone = bone_on(spoke, 0, -ring->radius, 0.1F);
        bool underneath = bone.at.y > -7.5F && bearing->aloft < 0.5F;
        bool dizzy = bearing->dizziness > mix(0.1F, 0.95F, trait(layout->seat_count, TRAIT_TEMPER));
        Mood mood = dizzy ? MOOD_DIZZY : MOOD_CALM;
        /* The light stays at the upper left while they roll through it. */
        float shadow = ramp(bone.at.x * 0.5F + bone.at.y + radius, 2, 26) * 0.55F;
        layout_add_seat(layout, bone,
                        (Seat){.size = ring->size,
                               .layer = ring->layer - 0.01F * (float)nth,
                               .shade = fminf(ring->shade + shadow, 1),
                               .breed = ANY_BREED,
                               .mood = underneath ? MOOD_WINCING : mood});
    }
}

/* Like a log roller she runs to stay on top. Under a ceiling she drops to the hub. */
static Seat leader_seat(const Layout *layout, const Bearing *bearing) {
    float grown_by = 2 * radius * (layout->stand.size - 1);
    float on_top = ramp(bearing->headroom + sunk_by(bearing) - grown_by, 4, leader_height - 4);
    float pace = fminf(fabsf(bearing->speed.x) / 1.5F, 1);
    float height = mix(radius, 2 * radius + 7.5F, on_top) * ramp(bearing->filled, -0.2F, 0.8F);
    return (Seat){.centre = stand_place(layout->stand,
                                        (Vec2){-bearing->lean.value * on_top, -fmaxf(height, 7)}),
                  .facing = bearing->facing,
                  .tilt = -0.25F * pace,
                  .size = 1.06F * layout->stand.size,
                  .mood = bearing->aloft > 0.5F ? MOOD_GLAD : MOOD_CALM,
                  .wings = pace > 0.9F || bearing->aloft > 0.5F ? 1 : 0,
                  .standing = true,
                  .stride = pace,
                  .step = bearing->travelled * 0.2F * (bearing->facing < 0 ? -1.0F : 1)};
}

static void lay_out(Layout *layout, const Bearing *bearing) {
    float squash =
        bearing->squash.value * 1.7F * (1 - bearing->afloat) + 0.6F * (1 - bearing->risen.value);
    float wished = mix(1, 1.35F, bearing_bulk(bearing, BALL_FOLLOWERS)) * bearing_grandeur(bearing);
    /* It has no front, so turning round does not mirror it. */
    layout->stand = (Stand){{bearing->base.x, bearing->base.y + sunk_by(bearing)},
                            1,
                            size_that_fits(bearing, wished),
                            squash};
    Bone hub = {{0, -radius}, fmodf(bearing->travelled / (radius * wished), FULL_TURN)};
    float grown = ramp(bearing->filled, 0.3F, 0.97F);
    layout->inside = stand_place(layout->stand, hub.at);
    layout_add_shadow(layout, bearing, 48 * layout->stand.size);
    layout_add_prop(layout, "forms/ball", (Bone){hub.at, 0}, (Vec2){grown, grown}, 0);
    for (size_t i = 0; i < SDL_arraysize(rings); i++) {
        add_ring(layout, bearing, hub, &rings[i]);
    }
    layout->leader = leader_seat(layout, bearing);
    layout->firefly =
        (Vec2){layout->inside.x, fminf(layout->leader.centre.y - 24 * layout->stand.size,
                                       layout->inside.y - radius - 8)};
}

static void shed(Particles *particles, const Bearing *bearing, int32_t tick) {
    float speed = bearing->speed.x;
    bool moving = fabsf(speed) > 1;
    Vec2 behind = {bearing->base.x - copysignf(bearing->afloat > 0.5F ? 19 : 8, speed),
                   bearing->base.y - 1};
    if (bearing->afloat > 0.5F) {
        if (tick % (moving ? 5 : 30) == 0) {
            particles_emit(particles,
                           (Burst){PARTICLE_RIPPLE,
                                   1,
                                   {moving ? behind.x : bearing->base.x, bearing->base.y + 3},
                                   {0, 0},
                                   0,
                                   moving ? 0.7F : 1.7F,
                                   COLOUR_WHITE});
        }
        if (moving && tick % 2 == 0) {
            particles_emit(
                particles,
                (Burst){PARTICLE_DROP, 1, behind, {-speed * 0.25F, -2.6F}, 1, 1, COLOUR_WHITE});
        }
    } else if (moving && bearing->grounded && tick % 3 == 0) {
        particles_emit(
            particles,
            (Burst){PARTICLE_DUST, 1, behind, {-speed * 0.2F, -0.4F}, 0.4F, 1.2F, DUST_COLOUR});
    }
    if (fabsf(speed) > 2.5F && tick % 14 == 0) {
        particles_emit(particles, (Burst){PARTICLE_FEATHER,
                                          1,
                                          {behind.x, behind.y - radius * 1.5F},
                                          {-speed, -1},
                                          2,
                                          0.85F,
                                          breed_colour(breed_of(tick / 14))});
    }
}

const Formation ball_formation = {
    .title = "Ball",
    .lay_out = lay_out,
    .shed = shed,
};
