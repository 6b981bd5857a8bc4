#include "view/actors/forms/giant_skeleton.h"
#include "pecking/sim/tuning.h"

static const float stride = (float)GIANT_STRIDE / PIXEL;
static const float top_speed = (float)GIANT_SPEED / PIXEL;
/* At size 1: to the top of her comb, the tip of her beak and the end of her tail. */
static const float height = 118, beak_reach = 58, tail_reach = 56;
static const float deepest_duck = 15;

/* What she is doing. Most run from 0 to 1, and they add up. */
typedef struct {
    float seconds;
    float way;   /* -1 or 1: where forward is in the world */
    float steps; /* forward; a foot comes down at each whole number */
    float pace, lean, sink;
    float roar, kick, flight, fall;
    float stoop, stretch, gawk;    /* her pastimes */
    float duck, shy, tail_pinched; /* in units: to keep out of a ceiling or a wall */
} Action;

static void pass_the_time(Action *action, const Bearing *bearing, float room_ahead) {
    float at_ease = (1 - action->pace) * (1 - action->flight) * ramp(bearing->since_roar, 60, 100);
    float t = fmodf(bearing->seconds, 11);
    action->gawk = at_ease * (swell(t, 3, 3.12F, 3.7F, 3.82F) - swell(t, 3.7F, 3.82F, 4.3F, 4.45F));
    action->stoop = at_ease * ramp(room_ahead, 70, 90) * swell(t, 5.4F, 5.8F, 6.6F, 7) *
                    (0.88F + 0.12F * sinf(t * 22));
    action->stretch = at_ease * swell(t, 9, 9.3F, 10, 10.4F);
}

static Action action_of(const Bearing *bearing, float size) {
    float way = bearing->facing < 0 ? -1 : 1;
    float ahead = way > 0 ? bearing->walls.right : bearing->walls.left;
    float behind = way > 0 ? bearing->walls.left : bearing->walls.right;
    float ceiling = (float)GIANT_HEIGHT / PIXEL + bearing->headroom;
    Action action = {
        .seconds = bearing->seconds,
        .way = way,
        .steps = way * bearing->travelled / stride,
        .pace = fminf(fabsf(bearing->speed.x) / top_speed * 1.3F, 1) * (1 - bearing->aloft),
        .lean = way * (bearing->lean.value - bearing->speed.x * 0.6F),
        .sink = bearing->squash.value * 11 + (1 - bearing->risen.value) * 15,
        .roar = swell(bearing->since_roar, 0, 7, GIANT_ROAR_TICKS - 12, GIANT_ROAR_TICKS + 2),
        .kick = swell(bearing->since_kick, -1.5F, 2, 8, 20),
        .flight = bearing->aloft,
        .fall = clamped(bearing->speed.y / 5, -1, 1) * bearing->aloft,
        .duck = fmaxf(height - ceiling / size, 0),
        .shy = fmaxf(beak_reach - ahead / size, 0) * fabsf(bearing->facing),
        .tail_pinched = fmaxf(tail_reach - behind / size, 0),
    };
    pass_the_time(&action, bearing, ahead);
    return action;
}

/* A bounce for each step, which reaches the loose parts `lag` of a step late. */
static float jiggle(const Action *action, float lag) {
    return cosf((action->steps - lag) * FULL_TURN) * action->pace;
}

static Bone body_of(const Action *action) {
    float breath = sinf(action->seconds * 2.2F);
    float waddle = sinf(action->steps * FULL_TURN / 2) * action->pace;
    return (Bone){{-2 - action->shy * 0.4F + action->tail_pinched * 0.2F - action->kick * 5,
                   -51 + breath * 0.7F + jiggle(action, 0.08F) * 2.2F + action->sink +
                       action->duck * 0.5F + action->stoop * 4 - action->stretch * 2},
                  waddle * 0.05F + action->lean * 0.1F + action->stoop * 0.42F +
                      action->fall * 0.12F - action->kick * 0.3F - action->roar * 0.1F -
                      action->stretch * 0.1F};
}

/* Like any hen's, her head shoots forward and then waits for her body to catch up. */
static float head_bob(const Action *action) {
    float t = fraction(action->steps + 0.75F);
    return (ramp(t, 0, 0.4F) - t) * 17 * action->pace - 3 * action->pace;
}

static void pose_head(Bone *bones, const Action *action) {
    float shudder = action->roar * sinf(action->seconds * 50);
    float nod = action->stoop * 0.55F - action->roar * 0.28F - action->shy * 0.022F -
                action->gawk * 0.22F + action->kick * 0.35F - action->fall * 0.2F;
    Vec2 reach = {head_bob(action) + action->roar * 9 + action->stoop * 10 - action->shy * 0.3F -
                      action->gawk * 2 + action->kick * 5,
                  action->stoop * 13 + action->duck * 0.5F + action->sink * 0.3F -
                      jiggle(action, 0.08F) * 1.6F - action->stretch * 3 + shudder * 0.7F};
    Bone head = bone_on(bones[BONE_BODY], 22 + reach.x, -34 + reach.y, nod + shudder * 0.025F);
    Bone collar = bone_on(bones[BONE_BODY], 17, -9, 0);
    float gape = action->roar + action->stretch * 0.55F + fmaxf(action->fall, 0) * 0.4F;
    float flop = jiggle(action, 0.3F) * 0.14F + shudder * 0.08F;

    bones[BONE_HEAD] = head;
    bones[BONE_NECK] = (Bone){mix_places(collar.at, head.at, 0.5F),
                              atan2f(head.at.x - collar.at.x, collar.at.y - head.at.y)};
    bones[BONE_COMB] = bone_on(head, -1, -12.5F, flop - action->lean * 0.2F - action->duck * 0.03F);
    bones[BONE_BEAK] = bone_on(head, 12, 2, -gape * 0.42F);
    bones[BONE_JAW] = bone_on(head, 11, 4.5F, gape * 0.8F);
    bones[BONE_WATTLE] =
        bone_on(head, 12 - gape * 5, 10 + gape * 2, flop * 2 - head.turn + gape * 0.3F);
}

static void pose_wings_and_tail(Bone *bones, const Action *action) {
    float spread = fminf(action->roar + action->flight + action->stretch + action->kick * 0.6F, 1);
    for (int far = 0; far < 2; far++) {
        float beat = sinf(action->seconds * 19 - (float)far * 0.8F);
        float raised = spread * (0.62F + (float)far * 0.25F + 0.42F * beat);
        bones[BONE_WING + far] = bone_on(bones[BONE_BODY], 12 - (float)far * 4, -1 - (float)far * 5,
                                         raised + jiggle(action, 0.25F) * 0.08F - 0.08F);
    }
    for (int plume = 0; plume < 4; plume++) {
        float nth = (float)plume;
        float fan = 0.4F + action->roar * 0.1F - action->tail_pinched * 0.008F;
        float wag = jiggle(action, 0.3F + nth * 0.08F) * 0.11F +
                    0.035F * sinf(action->seconds * 2.2F - nth);
        bones[BONE_PLUME + plume] =
            bone_on(bones[BONE_BODY], -24, -6,
                    -0.2F - nth * fan + wag - action->lean * 0.25F + action->fall * 0.3F -
                        action->sink * 0.015F + action->tail_pinched * 0.01F);
    }
}

/* For half of its cycle a foot goes back exactly as fast as she goes forward. */
static Bone foot_of(const Action *action, int far, float size) {
    float t = 2 * fraction((action->way * action->steps + (float)far) / 2);
    float swing = fmaxf(t - 1, 0);
    float across = (0.5F - fminf(t, 1) + ramp(swing, 0, 1)) * stride / size * action->way;
    /* When she stops in mid-step, the raised foot comes down beside the other and not on it. */
    float crowding = swing > 0 ? fmaxf(22 - 2 * fabsf(across), 0) * (1 - action->pace) : 0;
    across += crowding * across / (fabsf(across) + 0.7F);
    float onward = action->way > 0 ? swing : 1 - swing;
    /* It rises slowly, and slams down. */
    float lift = arch(onward * sqrtf(onward)) * action->pace;
    Bone foot = {{across + (far ? -1.0F : -2.0F), -lift * 13}, lift * mix(0.9F, -0.7F, onward)};

    float paddle = sinf(action->seconds * 15 + (float)far * 3);
    Bone dangling = {{(far ? 9.0F : -9.0F) + paddle * 5, -6 + action->fall * 4},
                     0.35F - action->fall * 0.6F};
    foot = (Bone){mix_places(foot.at, dangling.at, action->flight),
                  mix(foot.turn, dangling.turn, action->flight)};
    float kick = far ? 0 : action->kick;
    return (Bone){mix_places(foot.at, (Vec2){40, -24}, kick), mix(foot.turn, -1.35F, kick)};
}

static void pose_leg(GiantSkeleton *skeleton, const Action *action, int far) {
    Bone foot = foot_of(action, far, skeleton->stand.size);
    Vec2 hip = bone_on(skeleton->bones[BONE_BODY], far ? 7 : -4, 14, 0).at;
    Vec2 ankle = bone_on(foot, 0, -3, 0).at;
    Vec2 hock = mix_places(hip, ankle, 0.3F);
    /* The less room the leg has, the further back it bends. */
    hock.x -= clamped((38 - hypotf(ankle.x - hip.x, ankle.y - hip.y)) * 0.7F, 0, 9);

    skeleton->bones[BONE_FOOT + far] = foot;
    skeleton->bones[BONE_SHANK + far] = (Bone){ankle, atan2f(hock.x - ankle.x, ankle.y - hock.y)};
    skeleton->bones[BONE_THIGH + far] = (Bone){hock, atan2f(hip.x - hock.x, hock.y - hip.y) * 0.6F};
    skeleton->shank_length[far] = hypotf(hock.x - ankle.x, hock.y - ankle.y);
    skeleton->planted[far] = foot.at.y > -0.5F;
}

/* Under an open sky she stands taller than her box, and more so with more hens. */
static float size_of(const Bearing *bearing) {
    float wished =
        mix(1.08F, 1.26F, bearing_bulk(bearing, GIANT_FOLLOWERS)) * bearing_grandeur(bearing);
    return fminf(wished,
                 ((float)GIANT_HEIGHT / PIXEL + bearing->headroom) / (height - deepest_duck));
}

GiantSkeleton giant_skeleton(const Bearing *bearing) {
    float size = size_of(bearing);
    Action action = action_of(bearing, size);
    GiantSkeleton skeleton = {
        .stand = {bearing->base, bearing->facing, size, 0},
        .roar = action.roar,
        .kick = action.kick,
        .flight = action.flight,
        .doze = fmodf(bearing->seconds, 2.9F) < 0.13F
                    ? 1
                    : fmaxf(action.stretch, 1 - bearing->risen.value),
    };
    skeleton.bones[BONE_BODY] = body_of(&action);
    pose_head(skeleton.bones, &action);
    pose_wings_and_tail(skeleton.bones, &action);
    pose_leg(&skeleton, &action, 0);
    pose_leg(&skeleton, &action, 1);
    return skeleton;
}
