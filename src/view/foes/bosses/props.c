#include "view/foes/bosses/props.h"
#include "view/flash.h"

enum { PUFFS = 6, BANG_TICKS = 18, STARS = 5 };

FoePose crew_pose(const FoeInfo *boss) {
    static const FoePose poses[] = {
        [FOE_PATROLLING] = {.gaze = GAZE_SMUG, .nod = -0.2F, .jaw = 0.2F},
        [FOE_STALKING] = {.gaze = GAZE_SLY, .nod = 0.2F, .tongue = 0.8F, .jaw = 0.3F},
        [FOE_WARNING] = {.gaze = GAZE_FIERCE, .nod = 0.3F, .jaw = 0.4F, .ears = 0.5F},
        [FOE_ATTACKING] = {.gaze = GAZE_FIERCE, .nod = 0.5F, .jaw = 1, .ears = 0.9F},
        [FOE_CARRYING] = {.gaze = GAZE_SMUG, .nod = -0.5F, .jaw = 0.9F, .tongue = 1},
        [FOE_WATCHING] = {.gaze = GAZE_FIERCE, .nod = -0.7F, .jaw = 1},
        [FOE_FLEEING] = {.gaze = GAZE_WIDE, .sink = -6, .nod = -0.6F, .jaw = 1, .ears = 1},
        [FOE_STUNNED] = {.gaze = GAZE_WIDE, .nod = 0.4F, .jaw = 0.8F, .ears = 1},
        [FOE_GONE] = {.gaze = GAZE_WIDE, .nod = -0.3F, .jaw = 1, .ears = 1},
    };
    FoePose pose = poses[boss->mood];
    float fidget = sinf((float)boss->mood_ticks * (boss->mood >= FOE_FLEEING ? 0.6F : 0.15F));
    pose.pitch = -1.05F;
    pose.nod += 0.12F * fidget;
    pose.tail = 1.2F + 0.2F * fidget;
    pose.fore = -1.3F + 0.25F * fidget;
    pose.hind = -1.45F;
    pose.phase = 0.25F;
    return pose;
}

Placement draw_crew_fox(const BossMoment *boss, FoePose pose, Placement feet) {
    fox_species.draw(&boss->kit->small, &pose, feet);
    return fox_species.head(&pose, feet);
}

void draw_stretched(const BossMoment *boss, BossPart part, Vec2 from, Vec2 to, float thickness) {
    Vec2 way = {to.x - from.x, to.y - from.y};
    float length = canvas_sprite_box(boss->kit->small.canvas, boss->kit->parts[part]).w;
    /* Its lit side stays on top. */
    Vec2 scale = {hypotf(way.x, way.y) / length, way.x < 0 ? -thickness : thickness};
    boss_kit_draw(boss->kit, part, (Placement){from, scale, atan2f(way.y, way.x), COLOUR_WHITE});
}

void draw_plume(const BossMoment *boss, Plume plume) {
    for (int puff = 0; puff < PUFFS; puff++) {
        float risen = fraction(boss->clock / 70 + (float)puff / PUFFS);
        Vec2 at = {plume.from.x + plume.drift.x * risen * risen + 5 * risen * sinf((float)puff * 4),
                   plume.from.y + plume.drift.y * risen};
        Placement cloud = placed(at, plume.size * mix(0.35F, 1.3F, risen), (float)puff + risen);
        cloud.tint = colour_faded(plume.colour, 1 - ramp(risen, 0.4F, 1));
        boss_kit_draw(boss->kit, BOSS_SMOKE, cloud);
    }
}

void draw_bang(const BossMoment *boss, Vec2 at, float tick, float size) {
    float spent = act_of(boss, tick, tick + BANG_TICKS);
    if (spent > 0 && spent < 1) {
        size *= swell(spent, -0.2F, 0.25F, 0.4F, 1);
        flash_draw(boss->kit->small.canvas, boss->kit->parts[BOSS_BANG],
                   placed(at, size, tick + spent));
    }
}

void draw_dizzy_stars(const BossMoment *boss, Vec2 head, float radius) {
    for (int star = 0; star < STARS; star++) {
        float turn = boss->clock * 0.1F + FULL_TURN * (float)star / STARS;
        Vec2 at = {head.x + radius * cosf(turn), head.y + radius * 0.25F * sinf(turn)};
        foe_kit_draw(&boss->kit->small, MARK_STAR,
                     placed(at, radius / 36 * (1 + 0.2F * sinf(turn)), turn));
    }
}

static bool has_mark(const FoeInfo *info) {
    return species_of(info)->boss->has_mark &&
           (info->mood == FOE_WARNING || info->mood == FOE_ATTACKING);
}

void draw_mark_beam(const BossMoment *boss) {
    if (!has_mark(boss->info)) {
        return;
    }
    bool is_set = boss->info->mark_is_set;
    Vec2 mark = boss->look.mark;
    SDL_Color light = is_set ? COLOUR_COMB : COLOUR_CREAM;
    Box beam = {mark.x - 24, mark.y - 110, 48, 110};
    Canvas *canvas = boss->kit->small.canvas;
    canvas_fill(canvas, beam, colour_faded(light, 0), colour_faded(light, is_set ? 0.7F : 0.45F));
    for (int side = 0; is_set && side < 2; side++) {
        canvas_fill(canvas, (Box){beam.x - 1 + beam.w * (float)side, beam.y, 2, beam.h},
                    colour_faded(COLOUR_CREAM, 0), COLOUR_CREAM);
    }
}

/* It is a wavering dashed ring while it follows her, and solid, with a cross, once it stays put. */
void draw_mark(const BossMoment *boss) {
    if (!has_mark(boss->info)) {
        return;
    }
    Vec2 mark = boss->look.mark;
    if (boss->info->mark_is_set) {
        float throb = boss->info->mood == FOE_WARNING ? 1 + 0.1F * sinf(boss->clock * 0.5F) : 0;
        boss_kit_draw(boss->kit, BOSS_MARK_SET, placed((Vec2){mark.x, mark.y + 3}, 1, 0));
        foe_kit_draw(&boss->kit->small, MARK_ALARM,
                     placed((Vec2){mark.x, mark.y - 44}, 1.3F * throb, 0));
    } else {
        float size = mix(2, 1, ramp(boss->look.ticks, 0, 12)) + 0.08F * sinf(boss->clock * 0.3F);
        boss_kit_draw(boss->kit, BOSS_MARK_LOOSE, placed((Vec2){mark.x, mark.y + 2}, size, 0));
    }
}

void draw_weak_spot(const BossMoment *boss, Vec2 at) {
    float size = ramp(boss->look.ticks, 0, 10);
    float bounce = fabsf(sinf(boss->clock * 0.13F));
    boss_kit_draw(boss->kit, BOSS_BULLSEYE, placed(at, size * (0.8F - 0.12F * bounce), 0));
    boss_kit_draw(boss->kit, BOSS_ARROW, placed((Vec2){at.x, at.y - 11 - 12 * bounce}, size, 0));
}
