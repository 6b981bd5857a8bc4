#include "pecking/view/figures.h"
#include "pecking/sim/observe.h"
#include "pecking/view/palette.h"
#include "view/actors/collage.h"
#include "view/actors/joint.h"
#include "view/actors/motion.h"

typedef enum {
    HEN_BODY,
    HEN_HEAD,
    HEN_TAIL,
    HEN_WING,
    HEN_WING_SPREAD,
    HEN_COMB,
    HEN_LEADER_COMB,
    HEN_FACE,
    HEN_FACE_SQUAWKING,
    HEN_EYE_OPEN,
    HEN_EYE_SHUT,
    HEN_EYE_WIDE,
    HEN_EYE_DIZZY,
    HEN_EYE_WINCING,
    HEN_EYE_FIERCE,
    HEN_LEG,
    SUN_BONNET,
    SUN_TAIL,
    MOON_HAT,
    MOON_TAIL,
    RIM_BODY,
    RIM_HEAD,
    RIM_SUN_BONNET,
    RIM_SUN_TAIL,
    RIM_MOON_HAT,
    RIM_MOON_TAIL,
    FIREFLY_BODY,
    FIREFLY_WING,
    FIREFLY_GLOW,
    OWLET_BODY,
    OWLET_EYE,
    OWLET_WING,
    PART_COUNT,
} Part;
_Static_assert((int)PART_COUNT == (int)FIGURE_PART_COUNT, "Figures holds every part");

static const char *const part_names[PART_COUNT] = {
    [HEN_BODY] = "hen/body",
    [HEN_HEAD] = "hen/head",
    [HEN_TAIL] = "hen/tail",
    [HEN_WING] = "hen/wing",
    [HEN_WING_SPREAD] = "hen/wing_spread",
    [HEN_COMB] = "hen/comb",
    [HEN_LEADER_COMB] = "hen/leader_comb",
    [HEN_FACE] = "hen/face",
    [HEN_FACE_SQUAWKING] = "hen/face_squawking",
    [HEN_EYE_OPEN] = "hen/eye_open",
    [HEN_EYE_SHUT] = "hen/eye_shut",
    [HEN_EYE_WIDE] = "hen/eye_wide",
    [HEN_EYE_DIZZY] = "hen/eye_dizzy",
    [HEN_EYE_WINCING] = "hen/eye_wincing",
    [HEN_EYE_FIERCE] = "hen/eye_fierce",
    [HEN_LEG] = "hen/leg",
    [SUN_BONNET] = "brawl/sun_bonnet",
    [SUN_TAIL] = "brawl/sun_tail",
    [MOON_HAT] = "brawl/moon_hat",
    [MOON_TAIL] = "brawl/moon_tail",
    [RIM_BODY] = "brawl/rim_body",
    [RIM_HEAD] = "brawl/rim_head",
    [RIM_SUN_BONNET] = "brawl/rim_sun_bonnet",
    [RIM_SUN_TAIL] = "brawl/rim_sun_tail",
    [RIM_MOON_HAT] = "brawl/rim_moon_hat",
    [RIM_MOON_TAIL] = "brawl/rim_moon_tail",
    [FIREFLY_BODY] = "firefly/body",
    [FIREFLY_WING] = "firefly/wing",
    [FIREFLY_GLOW] = "firefly/glow",
    [OWLET_BODY] = "owlet/body",
    [OWLET_EYE] = "owlet/eye",
    [OWLET_WING] = "owlet/wing",
};

/* The ink of the tinted parts. It is a little light, since the tint darkens it. */
static const SDL_Color plumage_ink = RGB_INIT(0x4A2B48);

static void draw(const Figures *figures, Part part, Placement placement) {
    if (figures->collage) {
        collage_add(figures->collage, figures->parts[part], placement);
    } else {
        canvas_draw(figures->canvas, figures->parts[part], placement);
    }
}

Figures figures_load(Canvas *canvas, float scale) {
    Figures figures = {.canvas = canvas, .scale = scale};
    for (int part = 0; part < PART_COUNT; part++) {
        figures.parts[part] = canvas_sprite_detailed(canvas, part_names[part], scale);
    }
    return figures;
}

/* By breed. Every Sun is lighter than every Moon, so the teams differ in greyscale too. */
static const SDL_Color plumages[DRESS_COUNT][BREED_COUNT] = {
    [DRESS_NONE] = {RGB_INIT(0xFFF8E7), RGB_INIT(0xE9974A), RGB_INIT(0xFFDD8F), RGB_INIT(0xA9B4D6)},
    [DRESS_SUN] = {RGB_INIT(0xFFF8DC), RGB_INIT(0xFFD866), RGB_INIT(0xFFE9A0), RGB_INIT(0xFFDDB0)},
    [DRESS_MOON] = {RGB_INIT(0x80B2FC), RGB_INIT(0x809EF6), RGB_INIT(0x78ACF8), RGB_INIT(0xA0A0F2)},
};

SDL_Color breed_colour(Breed breed) {
    return plumages[DRESS_NONE][breed];
}

static void draw_eye(const Figures *figures, Eyes eyes, Part open, Placement placement) {
    static const Part parts[] = {
        [EYES_SHUT] = HEN_EYE_SHUT,       [EYES_HAPPY] = HEN_EYE_SHUT,
        [EYES_WIDE] = HEN_EYE_WIDE,       [EYES_DIZZY] = HEN_EYE_DIZZY,
        [EYES_WINCING] = HEN_EYE_WINCING, [EYES_FIERCE] = HEN_EYE_FIERCE,
    };
    draw(figures, eyes == EYES_OPEN ? open : parts[eyes],
         resized(placement, 1, eyes == EYES_HAPPY ? -1 : 1));
}

static void draw_legs(const Figures *figures, const HenPose *pose, const Joint *feet) {
    float swing = sinf(pose->step) * pose->stride;
    float lift = cosf(pose->step) * pose->stride;
    for (int leg = 0; leg < 2; leg++) {
        float side = leg ? 1 : -1;
        float raised = fmaxf(0, -side * lift) * 1.2F + pose->tucked * 0.4F;
        float turn = side * swing * 0.95F + pose->tucked * (0.8F - side * 0.2F);
        draw(figures, HEN_LEG, hung(feet, side * (1.3F - swing * 0.6F), -3.8F - raised, turn));
    }
}

static Joint head_joint(const HenPose *pose, const Joint *body) {
    float strut = sinf(2 * pose->step + 1) * pose->stride;
    float down = fmaxf(pose->peck, 0);
    Vec2 at = {2.9F + down * 2 + strut * 0.55F + pose->stride * 0.5F - pose->sitting * 0.3F,
               -5 + down * 2.2F + pose->sitting * 0.9F - pose->trailing * 0.6F};
    Placement head =
        hung(body, at.x + pose->curled * 0.3F, at.y + pose->curled * 1.5F, pose->peck * 0.5F);
    return joint_at(resized(head, pose->looking_back ? -1 : 1, 1));
}

static Placement wing_placement(const HenPose *pose, const Joint *body, float lag) {
    float beat = 0.3F + 0.8F * sinf(pose->flap - lag);
    float size = mix(0.7F, 1, pose->wings);
    return resized(hung(body, lag - 0.8F, -1.1F - lag, (beat + lag * 0.4F) * pose->wings), size,
                   size);
}

SDL_Color hen_plumage(const HenPose *pose) {
    SDL_Color dye = {pose->dye.r, pose->dye.g, pose->dye.b, 255};
    return colour_mix(plumages[pose->dress][pose->breed], dye, (float)pose->dye.a / 255);
}

/* Where the parts that make her silhouette are. */
typedef struct {
    Joint feet, body, head;
    Placement tail, headgear;
    float bounce;
} Skeleton;

static Placement headgear_placement(const HenPose *pose, const Joint *head, float wag, float trim) {
    if (pose->dress == DRESS_SUN) {
        return hung(head, 0, 0, wag);
    }
    if (pose->dress == DRESS_MOON) {
        /* In a fall it lifts off her head. */
        return hung(head, -0.6F, -3.3F - fmaxf(pose->trailing, 0) * 2, wag * 0.6F - 0.16F);
    }
    return resized(hung(head, -0.2F, -3.2F, wag * 0.6F - pose->stride * 0.2F), trim,
                   trim + pose->trailing * 0.2F);
}

static Skeleton skeleton_of(const HenPose *pose, Placement placement) {
    float trim = 1 - 0.3F * pose->curled;
    float wag = sinf(2 * pose->step) * pose->stride * 0.14F + pose->trailing * 0.35F;
    Skeleton hen = {.feet = joint_at(placement), .bounce = fabsf(cosf(pose->step)) * pose->stride};
    hen.body = joint_at(hung(&hen.feet, 0, -6.8F - hen.bounce * 1.1F + pose->sitting * 2.2F,
                             pose->peck * (pose->peck > 0 ? 0.6F : 0.15F) + pose->stride * 0.08F));
    hen.head = head_joint(pose, &hen.body);
    hen.tail = resized(hung(&hen.body, -4.3F, -1, wag - pose->curled * 0.3F), trim, trim);
    hen.headgear = headgear_placement(pose, &hen.head, wag, trim);
    return hen;
}

static void draw_rim(const Figures *figures, const HenPose *pose, const Skeleton *hen) {
    bool sun = pose->dress == DRESS_SUN;
    draw(figures, sun ? RIM_SUN_TAIL : RIM_MOON_TAIL, tinted(hen->tail, pose->rim));
    draw(figures, sun ? RIM_SUN_BONNET : RIM_MOON_HAT, tinted(hen->headgear, pose->rim));
    draw(figures, RIM_BODY, tinted(hen->body.placement, pose->rim));
    draw(figures, RIM_HEAD, tinted(hen->head.placement, pose->rim));
}

void figures_draw_hen(const Figures *figures, HenPose pose, Placement placement) {
    static const Part tails[DRESS_COUNT] = {HEN_TAIL, SUN_TAIL, MOON_TAIL};
    SDL_Color plumage = hen_plumage(&pose);
    bool spread = pose.wings > 0.15F;
    Skeleton hen = skeleton_of(&pose, placement);
    Part comb = pose.leader ? HEN_LEADER_COMB : HEN_COMB;

    if (pose.rim.a > 0 && pose.dress != DRESS_NONE) {
        draw_rim(figures, &pose, &hen);
    }
    if (pose.sitting < 0.9F) {
        draw_legs(figures, &pose, &hen.feet);
    }
    if (spread) {
        draw(figures, HEN_WING_SPREAD, tinted(wing_placement(&pose, &hen.body, 0.9F), plumage));
    }
    draw(figures, tails[pose.dress], tinted(hen.tail, plumage));
    if (pose.dress != DRESS_MOON) {
        draw(figures, pose.dress == DRESS_SUN ? SUN_BONNET : comb, hen.headgear);
    }
    draw(figures, HEN_HEAD,
         tinted(tinted(resized(hen.head.placement, 1.19F, 1.19F), plumage), plumage_ink));
    draw(figures, HEN_BODY, tinted(hen.body.placement, plumage));
    draw(figures, HEN_HEAD, tinted(hen.head.placement, plumage));
    if (spread) {
        draw(figures, HEN_WING_SPREAD, tinted(wing_placement(&pose, &hen.body, 0), plumage));
    } else {
        draw(figures, HEN_WING, tinted(hung(&hen.body, 1.2F, -0.9F, hen.bounce * 0.2F), plumage));
    }
    draw(figures, pose.squawking ? HEN_FACE_SQUAWKING : HEN_FACE, hen.head.placement);
    draw_eye(figures, pose.eyes, HEN_EYE_OPEN, hung(&hen.head, 1.2F, -0.6F, 0));
    if (pose.dress == DRESS_MOON) {
        draw(figures, MOON_HAT, hen.headgear);
    }
}

void figures_draw_owlet(const Figures *figures, OwletPose pose, Placement placement) {
    Joint feet = joint_at(placement);
    float raised = pose.wings * (1.35F + 0.7F * sinf(pose.flap));
    for (int wing = -1; wing <= 1; wing += 2) {
        float side = (float)wing;
        Placement shoulder = hung(&feet, side * 5.1F, -8, -side * (0.1F + raised));
        draw(figures, OWLET_WING, resized(shoulder, side, 1 + pose.wings * 0.15F));
    }
    draw(figures, OWLET_BODY, placement);
    for (int eye = -1; eye <= 1; eye += 2) {
        draw_eye(figures, pose.eyes, OWLET_EYE,
                 hung(&feet, (float)eye * 2.3F + pose.gaze * 0.75F, -8.2F, 0));
    }
}

void figures_draw_form_icon(const Figures *figures, Form form, Placement placement) {
    char name[32];
    SDL_snprintf(name, sizeof name, "icons/%s", form_name(form));
    canvas_draw(figures->canvas, canvas_sprite_detailed(figures->canvas, name, figures->scale),
                placement);
}

void figures_draw_glow(const Figures *figures, float seconds, Placement placement) {
    Placement glow = tinted(placement, colour_faded(COLOUR_GLOW, 0.92F));
    /* It stays round while the firefly narrows to turn. */
    float size = fabsf(placement.scale.y) * (1 + 0.08F * sinf(seconds * 4));
    glow.scale = (Vec2){size, size};
    draw(figures, FIREFLY_GLOW, glow);
}

void figures_draw_unlit_firefly(const Figures *figures, float seconds, Placement placement) {
    Joint body = joint_at(placement);
    float beat = sinf(seconds * 55);
    draw(figures, FIREFLY_WING, hung(&body, -0.2F, -1.6F, -0.15F + beat * 0.3F));
    draw(figures, FIREFLY_WING, hung(&body, -0.4F, -1.4F, -0.75F - beat * 0.3F));
    draw(figures, FIREFLY_BODY, placement);
}
