#include "view/map/procession.h"
#include "view/actors/motion.h"

static const float hen_gap = 13, stride_length = 30;
static const float walking_speed = 2.4F, hurry = 0.07F;

Procession procession_at(float distance, int hens) {
    Procession procession = {.count = SDL_min(hens, MOST_WALKERS)};
    for (int i = 0; i < procession.count; i++) {
        float place = distance - hen_gap * (float)i;
        procession.walkers[i] = (Walker){place, place, 1};
    }
    return procession;
}

static void move_to(Walker *walker, float distance) {
    walker->before = walker->now;
    walker->now = distance;
    if (walker->now != walker->before) {
        walker->facing = walker->now > walker->before ? 1 : -1;
    }
}

bool procession_walk(Procession *procession, float goal) {
    Walker *walkers = procession->walkers;
    float left = fabsf(goal - walkers->now);
    float top_speed = left > 0 ? fmaxf(walking_speed, left * hurry) : 0;
    procession->speed = fminf(procession->speed * 1.2F + 0.4F, top_speed);
    move_to(walkers,
            clamped(goal, walkers->now - procession->speed, walkers->now + procession->speed));
    for (int i = 1; i < procession->count; i++) {
        /* After a turn each lets the one before her go by, and then falls in behind. */
        float ahead = walkers[i - 1].now;
        float place = ahead - walkers->facing * hen_gap;
        float settled = left > 0 ? walkers[i].now : ease(walkers[i].now, place, 1, 1.5F);
        move_to(&walkers[i], clamped(settled, ahead - hen_gap, ahead + hen_gap));
    }
    return floorf(walkers->before / stride_length) != floorf(walkers->now / stride_length);
}

static Vec2 feet_of(const Walker *walker, const Survey *survey, float blend) {
    return survey_place(survey, mix(walker->before, walker->now, blend));
}

Vec2 procession_head(const Procession *procession, const Survey *survey, float blend) {
    return feet_of(procession->walkers, survey, blend);
}

static void draw_hen(const Painter *painter, const Walker *walker, int number, Vec2 feet,
                     float seconds) {
    bool walking = fabsf(walker->now - walker->before) > 0.01F;
    HenPose pose = walking ? hen_pose_running(number, seconds) : hen_pose_idle(number, seconds);
    pose.leader = number == 0;
    float size = pose.leader ? 1.15F : 0.9F;
    canvas_draw(painter->canvas, canvas_sprite(painter->canvas, "map/dab"),
                (Placement){feet, {0.8F * size, 0.35F}, 0, colour_faded(COLOUR_INK, 0.25F)});
    feet.y -= walking ? 2.5F * fabsf(sinf(seconds * 13 + (float)number)) : 0;
    paint_hen(painter, pose, feet, size * walker->facing);
}

void procession_draw(const Procession *procession, const Survey *survey, const Painter *painter,
                     float seconds, float blend) {
    const Walker *walkers = procession->walkers;
    Vec2 head = procession_head(procession, survey, blend);
    Placement firefly = placed_at((Vec2){
        head.x + walkers->facing * 4 * fminf(procession->speed, 4) + 3 * sinf(seconds * 1.7F),
        head.y - 36 + 2.5F * sinf(seconds * 2.9F)});
    firefly.scale.x = walkers->facing;
    figures_draw_glow(&painter->figures, seconds, firefly);
    for (int i = procession->count - 1; i >= 0; i--) {
        draw_hen(painter, &walkers[i], i, feet_of(&walkers[i], survey, blend), seconds);
    }
    figures_draw_unlit_firefly(&painter->figures, seconds, firefly);
}
