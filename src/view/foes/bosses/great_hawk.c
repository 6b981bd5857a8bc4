/* The great hawk: a hawk's puppet with parts of his own, and a crown. */
#include "pecking/sim/tuning.h"
#include "view/foes/bosses/props.h"
#include "view/foes/marks.h"

enum { RUN_FROM = 120 };

/* Beak first in the ground, he kicks and flaps to get out. */
static FoePose stuck(float ticks) {
    float tug = sinf(ticks * 0.25F) * mix(0.3F, 1, ticks / FOE_STUN_TICKS);
    return (FoePose){.gaze = GAZE_DIZZY,
                     .sink = -2.6F,
                     .pitch = 1.05F + 0.12F * tug,
                     .nod = 1.35F,
                     .tail = 0.5F * tug,
                     .fore = 0.25F,
                     .hind = 1.6F + 0.8F * sinf(ticks * 0.5F),
                     .beat = 0.5F,
                     .phase = 0.2F};
}

static FoePose great_hawk_pose(const FoeInfo *hawk) {
    if (hawk->mood == FOE_STUNNED) {
        return stuck((float)hawk->mood_ticks);
    }
    FoePose pose = hawk_species.pose(hawk);
    pose.phase *= 0.55F;
    if (hawk->mood == FOE_WATCHING) {
        /* He is out of breath. */
        pose.jaw = 0.6F + 0.4F * sinf((float)hawk->mood_ticks * 0.3F);
        pose.tail = -0.5F;
    } else if (hawk->mood == FOE_FLEEING) {
        pose.gaze = hawk->mood_ticks < BOSS_REEL_TICKS / 2 ? GAZE_DIZZY : GAZE_FIERCE;
    }
    return pose;
}

static Rig great_hawk_rig(const FoeInfo *hawk, RigPace *pace) {
    *pace = (RigPace){0};
    return (Rig){.facing = (float)hawk->facing};
}

/* A peck sends him head over heels. */
static Placement feet_of(const BossMoment *hawk) {
    float spin = hawk->info->mood == FOE_FLEEING ? -FULL_TURN * ramp(hawk->look.ticks, -8, 36) : 0;
    float middle = great_hawk_species.middle;
    Joint body = facing_frame(hawk, (Vec2){hawk->look.feet.x, hawk->look.feet.y - middle}, spin);
    return resized(hung(&body, 0, middle, 0), GREAT_HAWK_SCALE, GREAT_HAWK_SCALE);
}

static Joint head_of(const BossMoment *hawk) {
    return joint_at(hawk_species.head(&hawk->look.pose, feet_of(hawk)));
}

/* Each peck leaves a plaster, and knocks his crown further back. */
static void draw_wear(const BossMoment *hawk, const Joint *head) {
    static const Vec2 plasters[] = {{-4.6F, 0.4F}, {-8, 5}, {-11, 2.6F}};
    const float size = 0.8F / GREAT_HAWK_SCALE;
    int32_t lost = hawk->info->full_lives - hawk->info->lives;
    for (int32_t i = 0; i < lost && i < (int32_t)SDL_arraysize(plasters); i++) {
        Joint along = joint_at(hung(head, 0, 0, hawk->look.pose.pitch - hawk->look.pose.nod));
        boss_kit_draw(hawk->kit, BOSS_PLASTER,
                      resized(hung(&along, plasters[i].x, plasters[i].y, (float)i), size, size));
    }
    float slip = wear_of(hawk->info);
    boss_kit_draw(hawk->kit, GREAT_HAWK_CROWN,
                  hung(head, -0.3F - 2.6F * slip, -4.8F, -0.1F - 0.6F * slip));
}

static void draw_great_hawk(const BossMoment *hawk) {
    FoeKit parts = hawk->kit->great;
    Joint head = head_of(hawk);
    bool is_stuck = hawk->info->mood == FOE_STUNNED;
    if (is_stuck) {
        parts.parts[HAWK_HEAD] = hawk->kit->parts[GREAT_HAWK_STUCK_HEAD];
        parts.parts[HAWK_JAW] = NO_SPRITE;
    }
    if (hawk->info->carried != NO_MEMBER) {
        Vec2 feet = hawk->look.feet;
        marks_draw_captive(&hawk->kit->small, hawk->info->carried, hawk->look.ticks,
                           placed((Vec2){feet.x, feet.y + 12}, 1, 0.3F));
    }
    hawk_species.draw(&parts, &hawk->look.pose, feet_of(hawk));
    draw_wear(hawk, &head);
    if (is_stuck) {
        Vec2 at = {hung(&head, 5, 0, 0).at.x, hawk->look.feet.y + 1};
        boss_kit_draw(hawk->kit, GREAT_HAWK_MOUND, placed(at, ramp(hawk->look.ticks, -2, 5), 0));
    }
}

static void draw_great_hawk_signs(const BossMoment *hawk) {
    Joint head = head_of(hawk);
    Vec2 feet = hawk->look.feet;
    if (hawk->info->mood == FOE_WARNING) {
        float size = mix(0.5F, 1, fraction(hawk->look.ticks / 9));
        foe_kit_draw(&hawk->kit->great, MARK_CRY, resized(hung(&head, 11, 4, 0.2F), size, size));
    } else if (hawk->info->mood == FOE_STUNNED) {
        draw_dizzy_stars(hawk, (Vec2){head.placement.at.x, feet.y - 34}, 18);
    } else if (hawk->info->mood == FOE_FLEEING) {
        draw_bang(hawk, (Vec2){feet.x, feet.y - great_hawk_species.middle}, 0, 1.2F);
    }
    if (hawk->info->exposed) {
        /* On his rump, clear of his face. */
        Joint frame = joint_at(feet_of(hawk));
        Joint body = joint_at(
            hung(&frame, 0, hawk->look.pose.sink - great_hawk_species.middle / GREAT_HAWK_SCALE,
                 hawk->look.pose.pitch));
        draw_weak_spot(hawk, hung(&body, -6, 0, 0).at);
    }
}

/* His feathers go all at once. He hangs there, looks down, drops, and runs off. */
static void draw_plucked(const BossMoment *hawk) {
    const float leg_length = 7 * GREAT_HAWK_SCALE;
    float fall = act_of(hawk, 60, BOSS_CRASH_TICKS);
    float run = act_of(hawk, RUN_FROM, BOSS_DEFEAT_TICKS);
    float squash = 0.3F * arch(act_of(hawk, BOSS_CRASH_TICKS, BOSS_CRASH_TICKS + 12));
    float size = GREAT_HAWK_SCALE * (1 - ramp(run, 0.5F, 1));
    float hung_at = hawk->look.feet.y - 40 * ramp(hawk->look.ticks, -12, 20);
    Vec2 at = {hawk->look.feet.x - hawk->look.rig.facing * 170 * run,
               mix(hung_at, hawk->ground.y, fall * fall) - 5 * fabsf(sinf(run * 24))};
    Joint feet = facing_frame(hawk, at, 0);
    Placement hips = hung(&feet, 0, -leg_length * (1 - squash) * size / GREAT_HAWK_SCALE, 0);
    Joint body =
        joint_at(resized(hips, (run > 0 ? -size : size) * (1 + squash), size * (1 - squash)));
    float stride = run > 0 || fall < 1 ? 0.8F * sinf(hawk->look.ticks * 0.7F) : 0;
    foe_kit_draw(&hawk->kit->great, HAWK_LEG, hung(&body, -2, 0, stride));
    foe_kit_draw(&hawk->kit->great, HAWK_LEG, hung(&body, 2, 0, -stride));
    boss_kit_draw(hawk->kit, GREAT_HAWK_PLUCKED,
                  hung(&body, 0, 0, 0.4F * swell(hawk->look.ticks, 30, 38, 50, 58) + 0.3F * run));
}

/* The crown stays where it falls. */
static void draw_great_hawk_defeat(const BossMoment *hawk) {
    Vec2 feet = hawk->look.feet;
    float flown = act_of(hawk, 0, BOSS_CRASH_TICKS + 16);
    Vec2 crown = {feet.x + hawk->look.rig.facing * 44 * flown,
                  mix(feet.y - 50, hawk->ground.y, flown * flown) - 90 * arch(flown)};
    if (hawk->look.ticks < BOSS_DEFEAT_TICKS) {
        draw_plucked(hawk);
    }
    boss_kit_draw(hawk->kit, GREAT_HAWK_CROWN,
                  placed(crown, GREAT_HAWK_SCALE, (3 * FULL_TURN + 0.2F) * flown));
    draw_bang(hawk, (Vec2){feet.x, feet.y - 40}, -2, 2.2F);
}

static const BossArt art = {
    .title = "The Great Hawk",
    .rig = great_hawk_rig,
    .draw = draw_great_hawk,
    .draw_defeat = draw_great_hawk_defeat,
    .draw_signs = draw_great_hawk_signs,
    .flies = true,
    .has_mark = true,
    .feathered = true,
    .blow_force = 1.4F,
    .crash_force = 1,
};

const Species great_hawk_species = {
    .name = "hawk",
    .pose = great_hawk_pose,
    .middle = 30,
    .fluff = RGB_INIT(0xC4B6EA),
    .boss = &art,
};
