/* The foxes' machine. Its rig's tool is the face of its hammer. */
#include "pecking/sim/tuning.h"
#include "view/foes/bosses/props.h"

enum { WHEELS = 4, ARM_LENGTHS = 4, BURST_TICK = 46 };
static const float hammer_hub = 26, raised_height = 128;
static const SDL_Color steam = RGB_INIT(0xFFF8E7), soot = RGB_INIT(0x6A5A78);
static const Vec2 shoulder = {4, -58};

/* Where a part is, where it lies once the machine has burst, and how high it flies between. */
typedef struct {
    BossPart part;
    Vec2 at, fallen;
    float turn, flight;
} Piece;

static const Piece chimney = {MACHINE_CHIMNEY, {-34, -92}, {-70, -8}, -7.75F, 110};
static const Piece cab = {MACHINE_CAB, {2, -96}, {92, -12}, 9.4F, 90};
static const Piece boiler = {MACHINE_BOILER, {0, -62}, {-6, -44}, 0.42F, 34};
static const Piece furnace_door = {MACHINE_HATCH, {-28, -76}, {-132, -11}, -12, 70};
static const Piece hammer = {MACHINE_HAMMER_HEAD, {84, -92}, {116, -20}, 7.85F, 100};

static Rig machine_rig(const FoeInfo *machine, RigPace *pace) {
    float ticks = (float)machine->mood_ticks;
    float facing = (float)machine->facing;
    float reach = (float)(machine->strike.x - machine->feet.x) / PIXEL;
    Rig rig = {.tool = {facing * hammer.at.x, hammer.at.y}, .facing = facing};
    /* After a blow the hammer lies a moment before it is lifted. */
    *pace = (RigPace){.tool = 0.16F * ramp(ticks, 0, 16)};
    if (machine->mood == FOE_WARNING) {
        float tremble = machine->mark_is_set ? 14 + 12 * sinf(ticks * 1.4F) : 0;
        rig.tool = (Vec2){reach, -raised_height - tremble};
    } else if (machine->mood == FOE_ATTACKING) {
        float fallen = fminf((ticks + 1) / MACHINE_BLOW_TICKS, 1);
        rig.tool = (Vec2){reach, -(raised_height + 14) * (1 - fallen * fallen * fallen)};
        pace->tool = 1;
    } else if (machine->mood == FOE_STUNNED) {
        rig.tool = (Vec2){reach, 5};
        rig.tilt = 0.07F + 0.04F * sinf(ticks * 0.35F);
        pace->tool = 0.5F;
    } else if (machine->mood == FOE_FLEEING) {
        rig.tool.x += 50 * sinf(ticks * 0.25F);
        rig.tilt = -0.4F * (1 - ramp(ticks, 10, BOSS_REEL_TICKS));
    }
    return rig;
}

/* It rattles more with each life that it loses, and worst just before it bursts. */
static Joint frame_of(const BossMoment *machine) {
    float wear = wear_of(machine->info);
    float rattle = machine->info->mood == FOE_GONE ? 3 : machine->info->roused ? 0.6F + wear : 0.2F;
    Vec2 at = {machine->look.feet.x + 0.5F * rattle * sinf(machine->clock * 1.3F),
               machine->look.feet.y + rattle * sinf(machine->clock * 0.7F)};
    return facing_frame(machine, at, machine->look.rig.tilt - 0.07F * wear);
}

/* `burst` goes from 0 to 1 as it flies. */
static Placement place_of(const Joint *frame, const Piece *piece, float burst) {
    Vec2 at = mix_places(piece->at, piece->fallen, burst);
    return hung(frame, at.x, at.y - piece->flight * arch(burst), piece->turn * burst);
}

static void draw_piece(const BossMoment *machine, const Joint *frame, const Piece *piece,
                       float burst) {
    boss_kit_draw(machine->kit, piece->part, place_of(frame, piece, burst));
}

static void draw_treads(const BossMoment *machine, float burst) {
    Joint ground = joint_at(placed(machine->look.feet, 1, 0));
    boss_kit_draw(machine->kit, MACHINE_TREADS, resized(ground.placement, 1, 1 - 0.45F * burst));
    for (int wheel = 0; wheel < WHEELS; wheel++) {
        float x = 27 * ((float)wheel - (WHEELS - 1) / 2.0F) * (1 + 2.8F * burst);
        boss_kit_draw(
            machine->kit, MACHINE_WHEEL,
            hung(&ground, x, -15 + 3 * burst - 40 * arch(burst), (machine->look.feet.x + x) / 12));
    }
}

static void draw_damage(const BossMoment *machine, Placement middle) {
    static const struct {
        BossPart part;
        float wear, x, y, turn;
    } scars[] = {{MACHINE_DENT, 0.05F, 30, 20, 0},       {BOSS_PLASTER, 0.2F, 44, -12, 0.3F},
                 {MACHINE_SPRING, 0.3F, -44, 0, -1.2F},  {MACHINE_DENT, 0.45F, -8, -26, 2},
                 {MACHINE_SPRING, 0.55F, 34, -28, 0.6F}, {BOSS_PLASTER, 0.6F, -24, 22, 1},
                 {MACHINE_DENT, 0.8F, -34, 4, 4}};
    Joint body = joint_at(middle);
    for (size_t i = 0; i < SDL_arraysize(scars); i++) {
        float twang = scars[i].part == MACHINE_SPRING ? 0.25F * sinf(machine->clock * 0.3F) : 0;
        if (wear_of(machine->info) >= scars[i].wear) {
            boss_kit_draw(machine->kit, scars[i].part,
                          hung(&body, scars[i].x, scars[i].y, scars[i].turn + twang));
        }
    }
}

/* Its lamp is an eye, which shows its mood. */
static void draw_boiler(const BossMoment *machine, const Joint *frame, float burst) {
    Joint body = joint_at(place_of(frame, &boiler, burst));
    FoePose stare = machine->look.pose;
    if (machine->info->mood >= FOE_FLEEING) {
        stare.gaze = machine->info->mood == FOE_FLEEING ? GAZE_WIDE : GAZE_DIZZY;
    }
    boss_kit_draw(machine->kit, MACHINE_BOILER, body.placement);
    foe_kit_draw_eye(&machine->kit->great, &stare, resized(hung(&body, 24, -18, 0), 3.6F, 3.6F));
    draw_damage(machine, body.placement);
}

/* He pulls the lever back to raise the hammer, and wrenches at it when it jams. */
static void draw_driver(const BossMoment *machine, const Joint *frame) {
    float pull = clamped(machine->look.rig.tool.y / raised_height + 0.8F, -0.4F, 0.7F);
    pull += machine->info->mood == FOE_STUNNED ? 0.5F * sinf(machine->clock * 0.6F) - 0.5F : 0;
    draw_crew_fox(machine, machine->look.pose, resized(hung(frame, -5, -97, pull / 4), 1.5F, 1.5F));
    boss_kit_draw(machine->kit, MACHINE_LEVER, hung(frame, 15, -102, pull));
    draw_piece(machine, frame, &cab, 0);
}

/* Each length slides out of the one before. */
static void draw_arm(const BossMoment *machine, const Joint *frame) {
    Vec2 root = hung(frame, shoulder.x, shoulder.y, 0).at;
    Vec2 face = {machine->look.feet.x + machine->look.rig.tool.x,
                 machine->look.feet.y + machine->look.rig.tool.y};
    Vec2 hub = {face.x, face.y - hammer_hub};
    float angle = atan2f(hub.y - root.y, hub.x - root.x);
    for (int length = ARM_LENGTHS; length > 0; length--) {
        Vec2 end = mix_places(root, hub, (float)length / ARM_LENGTHS);
        float thickness = 1.6F - 0.24F * (float)length;
        draw_stretched(machine, MACHINE_TUBE, root, end, thickness);
        boss_kit_draw(machine->kit, MACHINE_COLLAR, placed(end, thickness, angle));
    }
    boss_kit_draw(machine->kit, MACHINE_HAMMER_HEAD, placed(face, 1, 0));
}

static void draw_machine(const BossMoment *machine) {
    Joint frame = frame_of(machine);
    float wear = wear_of(machine->info);
    Placement stack = place_of(&frame, &chimney, 0);
    Joint flue = joint_at(hung(&frame, chimney.at.x, chimney.at.y, -0.5F * wear));
    stack.angle = flue.placement.angle;
    draw_plume(machine, (Plume){hung(&flue, 0, -50, 0).at,
                                {-34 * machine->look.rig.facing, -52},
                                machine->info->roused ? 1.1F + wear / 2 : 0.6F,
                                colour_mix(steam, soot, 1.5F * wear)});
    boss_kit_draw(machine->kit, MACHINE_CHIMNEY, stack);
    draw_arm(machine, &frame);
    draw_driver(machine, &frame);
    draw_boiler(machine, &frame, 0);
    draw_piece(machine, &frame, &furnace_door, 0);
    draw_treads(machine, 0);
    float wound = hypotf(machine->look.rig.tool.x, machine->look.rig.tool.y) / 16;
    boss_kit_draw(machine->kit, MACHINE_WHEEL, hung(&frame, shoulder.x, shoulder.y, wound));
    for (int side = -1; machine->info->mood == FOE_STUNNED && side <= 1; side += 2) {
        draw_plume(machine, (Plume){hung(&frame, 44 * (float)side, -88, 0).at,
                                    {40 * (float)side * machine->look.rig.facing, -30},
                                    0.8F,
                                    steam});
    }
}

static void draw_machine_signs(const BossMoment *machine) {
    Joint frame = frame_of(machine);
    Vec2 shin = hung(&frame, 46, -44, 0).at;
    if (machine->info->exposed) {
        draw_weak_spot(machine, shin);
    } else if (machine->info->mood == FOE_FLEEING) {
        draw_bang(machine, shin, 0, 1.6F);
    }
}

/* The driver is left in the air with a lever in his paws, until he notices. */
static void draw_stranded_driver(const BossMoment *machine, const Joint *ground) {
    float fall = act_of(machine, BOSS_CRASH_TICKS + 40, BOSS_CRASH_TICKS + 58);
    FoePose pose = machine->look.pose;
    pose.nod += 1.1F * swell(machine->look.ticks, BOSS_CRASH_TICKS + 10, BOSS_CRASH_TICKS + 18,
                             BOSS_CRASH_TICKS + 36, BOSS_CRASH_TICKS + 42);
    if (fall >= 1) {
        pose = (FoePose){GAZE_DIZZY,  .pitch = -1,    .nod = 0.2F * sinf(machine->clock * 0.1F),
                         .tongue = 1, .hind = -1.45F, .phase = machine->clock * 0.2F};
    }
    float height =
        mix(97 + 44 * ramp(machine->look.ticks, BURST_TICK - 6, BURST_TICK + 14), 76, fall * fall);
    Joint seat = joint_at(hung(ground, -5, -height, 0));
    Placement head = draw_crew_fox(machine, pose, resized(seat.placement, 1.5F, 1.5F));
    boss_kit_draw(machine->kit, MACHINE_LEVER, hung(&seat, 18, -4, -0.3F));
    draw_dizzy_stars(machine, (Vec2){head.at.x, head.at.y - 15}, 16 * fall);
}

static void draw_wreck(const BossMoment *machine) {
    Joint ground = facing_frame(machine, machine->look.feet, 0);
    float burst = act_of(machine, BURST_TICK, BOSS_CRASH_TICKS);
    draw_plume(machine, (Plume){hung(&ground, -34, -70, 0).at, {-20, -90}, 1.6F, soot});
    draw_piece(machine, &ground, &chimney, burst);
    draw_boiler(machine, &ground, burst);
    draw_stranded_driver(machine, &ground);
    draw_piece(machine, &ground, &cab, burst);
    draw_piece(machine, &ground, &hammer, burst);
    draw_piece(machine, &ground, &furnace_door, burst);
    draw_treads(machine, burst);
}

static void draw_machine_defeat(const BossMoment *machine) {
    static const Vec2 blasts[] = {{46, -44}, {-30, -90}, {20, -100}, {-36, -36}};
    Joint ground = facing_frame(machine, machine->look.feet, 0);
    if (machine->look.ticks < BURST_TICK) {
        draw_machine(machine);
    } else {
        draw_wreck(machine);
    }
    for (size_t i = 0; i < SDL_arraysize(blasts); i++) {
        draw_bang(machine, hung(&ground, blasts[i].x, blasts[i].y, 0).at, 10 * (float)i, 1.1F);
    }
    draw_bang(machine, hung(&ground, 0, -66, 0).at, BURST_TICK - 4, 3);
}

static const BossArt art = {
    .title = "The Hammer Machine",
    .rig = machine_rig,
    .draw = draw_machine,
    .draw_defeat = draw_machine_defeat,
    .draw_signs = draw_machine_signs,
    .has_mark = true,
    .blow_force = 3,
    .crash_force = 4,
};

const Species machine_species = {
    .name = "machine",
    .pose = crew_pose,
    .middle = 56,
    .fluff = RGB_INIT(0xA9B4D6),
    .boss = &art,
};
