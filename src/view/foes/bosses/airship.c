/* The foxes' airship. Its rig's body is the gondola, and its tool the net. */
#include "pecking/sim/tuning.h"
#include "view/foes/bosses/props.h"
#include "view/foes/marks.h"

enum { ROPE_LENGTHS = 8, CREW = 3 };
static const float gondola_height = 96, balloon_height = 66, net_height = 34;
static const SDL_Color exhaust = RGB_INIT(0xE8DCE8), soot = RGB_INIT(0x7A6A84);

static Vec2 net_called_for(const FoeInfo *ship, float facing) {
    float ticks = (float)ship->mood_ticks;
    if (ship->mood == FOE_ATTACKING) {
        float back = swell(ticks, 0, 12, AIRSHIP_SWING_TICKS - 9, AIRSHIP_SWING_TICKS - 2);
        return (Vec2){-facing * 52 * back, -26 * back};
    }
    if (ship->mood == FOE_CARRYING) {
        /* It stays near its feet, where a peck wins her back, until the last heave. */
        float hauled = ticks / AIRSHIP_HAUL_TICKS;
        return (Vec2){0, -14 * hauled - 50 * ramp(hauled, 0.7F, 1)};
    }
    float sway = ship->mood == FOE_STUNNED ? 16 : 7;
    return (Vec2){sway * sinf(ticks * 0.07F), 0};
}

static Rig airship_rig(const FoeInfo *ship, RigPace *pace) {
    Vec2 feet = vec2_from_point(ship->feet);
    float facing = (float)ship->facing;
    float speed = ship->mood == FOE_GONE ? 0 : (float)ship->velocity.x / PIXEL;
    float tilt = ship->mood == FOE_STUNNED    ? 0.16F * sinf((float)ship->mood_ticks * 0.1F)
                 : ship->mood == FOE_WATCHING ? -0.14F
                                              : clamped(0.04F * speed * facing, -0.1F, 0.1F);
    *pace = (RigPace){.body = 0.08F, .tool = ship->mood == FOE_ATTACKING ? 0.6F : 0.25F};
    /* The gondola makes up for its own easing and more, so that the net trails behind it. */
    return (Rig){.body = {feet.x + clamped(22 * speed, -60, 60), feet.y - gondola_height},
                 .tool = net_called_for(ship, facing),
                 .tilt = tilt,
                 .facing = facing};
}

static Joint gondola_of(const BossMoment *ship) {
    Vec2 at = ship->look.rig.body;
    at.y += 2.5F * sinf(ship->clock * 0.045F);
    return facing_frame(ship, at, ship->look.rig.tilt + 0.02F * sinf(ship->clock * 0.03F));
}

static void draw_crew(const BossMoment *ship, const Joint *gondola) {
    for (int fox = 0; fox < CREW; fox++) {
        FoePose pose = ship->look.pose;
        float bob = sinf(ship->clock * 0.12F + 2.1F * (float)fox);
        pose.nod += 0.15F * bob;
        pose.gaze = ship->info->mood == FOE_STUNNED ? GAZE_DIZZY : pose.gaze;
        if (!ship->info->roused) {
            pose.nod += 0.7F; /* dozing */
        }
        float size = fox == CREW - 1 ? 1.3F : 1.05F;
        Placement feet = resized(hung(gondola, -22 + 20 * (float)fox, 7 + bob, 0), size, size);
        Joint head = joint_at(draw_crew_fox(ship, pose, feet));
        if (fox == CREW - 1) {
            boss_kit_draw(ship->kit, SHIP_HAT, hung(&head, -0.5F, -4.2F, -0.15F));
        }
    }
}

/* `air` is how full the balloon is, from 0 to 1. */
static void draw_ship(const BossMoment *ship, const Joint *gondola, float air) {
    float height = balloon_height * mix(0.7F, 1, air);
    for (int stay = 0; stay < 4; stay++) {
        float side = stay < 2 ? -1 : 1;
        float out = stay % 2 == 0 ? 1 : 0.45F;
        draw_stretched(ship, SHIP_ROPE, hung(gondola, 35 * side, -3, 0).at,
                       hung(gondola, 58 * side * out * air, 8 * air - height, 0).at, 0.7F);
    }
    float breath = 0.012F * sinf(ship->clock * 0.08F) + 0.1F * (1 - air) * sinf(ship->clock);
    boss_kit_draw(ship->kit, SHIP_BALLOON,
                  resized(hung(gondola, 0, -height, 0), mix(0.6F, 1, air) + breath, air - breath));
    draw_crew(ship, gondola);
    boss_kit_draw(ship->kit, SHIP_GONDOLA, gondola->placement);
    bool idles = !ship->info->roused || ship->info->mood == FOE_STUNNED;
    float blade = cosf(ship->clock * (idles ? 0.06F : 0.9F));
    boss_kit_draw(
        ship->kit, SHIP_PROPELLER,
        resized(hung(gondola, -51, 8, 0), 1, copysignf(fmaxf(fabsf(blade), 0.2F), blade)));
}

static void draw_rope(const BossMoment *ship, Vec2 from, Vec2 to) {
    Vec2 last = from;
    for (int length = 1; length <= ROPE_LENGTHS; length++) {
        float along = (float)length / ROPE_LENGTHS;
        Vec2 next = mix_places(from, to, along);
        next.x += (from.x - to.x) * 0.12F * arch(along);
        draw_stretched(ship, SHIP_ROPE, last, mix_places(last, next, 1.05F), 1);
        last = next;
    }
}

static void draw_net(const BossMoment *ship, Vec2 winch) {
    Vec2 at = {ship->look.feet.x + ship->look.rig.tool.x,
               ship->look.feet.y + ship->look.rig.tool.y};
    float angle = atan2f(winch.x - at.x, fmaxf(at.y - winch.y, 1));
    Joint net = joint_at(placed(at, 1, angle));
    draw_rope(ship, winch, hung(&net, 0, -net_height, 0).at);
    boss_kit_draw(ship->kit, SHIP_NET, net.placement);
    if (ship->info->carried != NO_MEMBER) {
        marks_draw_captive(&ship->kit->small, ship->info->carried, ship->look.ticks, net.placement);
        /* The near side of the mesh is faint, or it would hide her. */
        boss_kit_draw(ship->kit, SHIP_NET, tinted(net.placement, colour_faded(COLOUR_WHITE, 0.3F)));
    }
}

static void draw_airship(const BossMoment *ship) {
    Joint gondola = gondola_of(ship);
    if (ship->info->roused) {
        draw_plume(ship, (Plume){hung(&gondola, -54, 8, 0).at,
                                 {-70 * ship->look.rig.facing, -16},
                                 0.8F,
                                 ship->info->mood == FOE_STUNNED ? soot : exhaust});
    }
    draw_ship(ship, &gondola, 1);
    draw_net(ship, hung(&gondola, 0, 14, 0).at);
}

static void draw_airship_signs(const BossMoment *ship) {
    Joint gondola = gondola_of(ship);
    Vec2 feet = ship->look.feet;
    if (ship->info->mood == FOE_WATCHING) {
        float size = mix(1, 2.4F, fraction(ship->look.ticks / 14));
        foe_kit_draw(&ship->kit->great, MARK_CRY,
                     resized(hung(&gondola, 36, -24, -0.2F), size, size));
    } else if (ship->info->mood == FOE_ATTACKING) {
        foe_kit_draw(&ship->kit->small, MARK_ALARM,
                     placed((Vec2){feet.x, feet.y - 30}, 1.3F * ramp(ship->look.ticks, 0, 5), 0));
    } else if (ship->info->mood == FOE_STUNNED) {
        draw_dizzy_stars(ship, hung(&gondola, 0, -26, 0).at, 30);
    } else if (ship->info->mood == FOE_CARRYING) {
        draw_weak_spot(ship, (Vec2){feet.x, feet.y + ship->look.rig.tool.y - 42});
    }
}

/* Punctured, it loops the loop like a toy balloon, and then drops. */
static void draw_last_flight(const BossMoment *ship) {
    float facing = ship->look.rig.facing;
    float loop = FULL_TURN * ramp(ship->look.ticks, 6, 66);
    float fall = act_of(ship, 58, BOSS_CRASH_TICKS);
    Vec2 at = {ship->look.rig.body.x + facing * 60 * sinf(loop),
               ship->look.rig.body.y - 34 * (1 - cosf(loop))};
    at.x += (ship->ground.x - ship->look.rig.body.x) * ramp(ship->look.ticks, 0, BOSS_CRASH_TICKS);
    at.y = mix(at.y, ship->ground.y - 14, fall * fall);
    Joint gondola = facing_frame(ship, at, 0.3F * fall - loop);
    Vec2 hole = hung(&gondola, -44, -balloon_height, 0).at;
    draw_plume(ship, (Plume){hole, {2 * (hole.x - at.x), hole.y - at.y}, 1.5F, exhaust});
    draw_ship(ship, &gondola, 1 - 0.65F * act_of(ship, 0, BOSS_CRASH_TICKS));
    draw_bang(ship, hole, 0, 1.3F);
}

/* The crew are thrown clear, and sit where they land. The balloon comes down last. */
static void draw_wreck(const BossMoment *ship) {
    static const float throws[CREW] = {-84, 66, 104};
    Joint ground = facing_frame(ship, ship->ground, 0);
    float thrown = act_of(ship, BOSS_CRASH_TICKS, BOSS_CRASH_TICKS + 44);
    float settled = act_of(ship, BOSS_CRASH_TICKS, BOSS_DEFEAT_TICKS - 30);
    draw_plume(ship, (Plume){hung(&ground, -30, -30, 0).at, {-16, -80}, 1.3F, soot});
    boss_kit_draw(ship->kit, SHIP_GONDOLA, hung(&ground, 0, -18, 0.3F));
    boss_kit_draw(ship->kit, SHIP_PROPELLER, hung(&ground, -48, -25, 1 + 9 * ramp(settled, -1, 1)));
    boss_kit_draw(ship->kit, SHIP_RAG,
                  hung(&ground, 14 + 22 * sinf(settled * 9) * (1 - settled),
                       -70 * (1 - settled) * ramp(settled, -0.1F, 0.1F),
                       0.2F * cosf(settled * 9) * (1 - settled)));
    for (int fox = 0; fox < CREW; fox++) {
        FoeInfo dazed = {.mood = FOE_STUNNED, .mood_ticks = (int32_t)ship->clock + 20 * fox};
        FoePose pose = fox_species.pose(&dazed);
        pose.phase = ship->clock * 0.2F;
        Placement feet = hung(&ground, throws[fox] * thrown, -fabsf(throws[fox]) * arch(thrown),
                              2 * FULL_TURN * thrown);
        Placement head = draw_crew_fox(ship, pose, feet);
        draw_dizzy_stars(ship, (Vec2){head.at.x, head.at.y - 10}, 11 * thrown);
    }
    draw_bang(ship, hung(&ground, 0, -20, 0).at, BOSS_CRASH_TICKS - 1, 2.4F);
}

static void draw_airship_defeat(const BossMoment *ship) {
    if (ship->look.ticks < BOSS_CRASH_TICKS) {
        draw_last_flight(ship);
    } else {
        draw_wreck(ship);
    }
}

static const BossArt art = {
    .title = "The Foxes' Airship",
    .rig = airship_rig,
    .draw = draw_airship,
    .draw_defeat = draw_airship_defeat,
    .draw_signs = draw_airship_signs,
    .flies = true,
    .stunned_by_pecks = true,
    .blow_force = 1.4F,
    .crash_force = 4,
};

const Species airship_species = {
    .name = "airship",
    .pose = crew_pose,
    .middle = 12,
    .fluff = RGB_INIT(0xE3B877),
    .boss = &art,
};
