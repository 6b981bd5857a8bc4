#include "view/foes/reticule.h"
#include "pecking/sim/observe.h"
#include "pecking/view/palette.h"
#include "view/actors/motion.h"

static const float faint = 0.5F;
static const float locking_speed = 1.0F / 7;
static const float lock_half_size = 16;
static const float ring_on_point = 8;
static const float ring_on_target = 17;
/* Further than this in one step, it does not slide. */
static const float longest_slide = 8 * TILE_UNITS;

static bool is_wanted(const World *world) {
    WorldInfo info = world_info(world);
    return info.status == STATUS_PLAYING && info.focus != NO_MEMBER;
}

void reticule_place_at(Reticule *reticule, AimInfo aim, bool shown) {
    reticule->target = aim.target;
    reticule->before = reticule->now = (ReticuleLook){.point = vec2_from_point(aim.point),
                                                      .shown = shown ? 1 : 0,
                                                      .locked = 1,
                                                      .charge = (float)aim.charge / FACTOR_ONE};
}

void reticule_follow_aim(Reticule *reticule, AimInfo aim, bool shown) {
    ReticuleLook before = reticule->now;
    int32_t target_was = reticule->target;
    reticule_place_at(reticule, aim, shown);
    ReticuleLook *now = &reticule->now;
    if (now->shown == 0) {
        now->point = before.point;
    }
    if (hypotf(now->point.x - before.point.x, now->point.y - before.point.y) > longest_slide) {
        before.point = now->point;
    }
    before.locked = reticule->target == target_was ? before.locked : 0;
    before.charge = now->charge > 0 ? before.charge : 0;
    now->shown = ease(before.shown, now->shown, 1, 0.1F);
    now->locked = fminf(before.locked + locking_speed, 1);
    now->full_ticks = now->charge >= 1 ? before.full_ticks + 1 : 0;
    reticule->before = before;
}

void reticule_place(Reticule *reticule, const World *world) {
    reticule_place_at(reticule, world_aim(world), is_wanted(world));
}

void reticule_follow(Reticule *reticule, const World *world) {
    reticule_follow_aim(reticule, world_aim(world), is_wanted(world));
}

static ReticuleLook look_at(const Reticule *reticule, float blend) {
    const ReticuleLook *before = &reticule->before;
    const ReticuleLook *now = &reticule->now;
    return (ReticuleLook){
        mix_places(before->point, now->point, blend), mix(before->shown, now->shown, blend),
        mix(before->locked, now->locked, blend), mix(before->charge, now->charge, blend),
        mix(before->full_ticks, now->full_ticks, blend)};
}

typedef struct {
    Vec2 centre;
    float radius;
    float share; /* of a turn, clockwise from the top */
} Arc;

static void draw_arc(const FoeKit *kit, Arc arc, float width, SDL_Color colour) {
    const float bead_width = 3;
    int beads = 1 + (int)(arc.share * FULL_TURN * arc.radius / (0.3F * width));
    float size = width / bead_width;
    for (int i = 0; i <= beads; i++) {
        float turn = arc.share * FULL_TURN * (float)i / (float)beads;
        Vec2 at = {arc.centre.x + arc.radius * sinf(turn), arc.centre.y - arc.radius * cosf(turn)};
        foe_kit_draw(kit, RETICULE_BEAD, (Placement){at, {size, size}, 0, colour});
    }
}

/* It fills in cream and gold. Full, when a peck would rout, it is red, and throbs unless
 * flashes are off. */
static void draw_charge(const FoeKit *kit, const ReticuleLook *look, Vec2 centre, float radius) {
    bool throbs = look->charge >= 1 && !canvas_comforts(kit->canvas).no_flashes;
    float throb = throbs ? 0.5F + 0.5F * cosf(look->full_ticks * 0.5F) : 0;
    float swell = arch(look->full_ticks / 10);
    SDL_Color colour = look->charge >= 1
                           ? colour_mix(COLOUR_COMB, COLOUR_FIREFLY, 0.7F * throb * throb)
                           : colour_mix(COLOUR_CREAM, COLOUR_CORN, look->charge);
    Arc arc = {centre, radius + 3 * swell, look->charge};
    draw_arc(kit, (Arc){centre, arc.radius, 1}, 1.2F, COLOUR_INK);
    draw_arc(kit, arc, 3.8F + throb, COLOUR_INK);
    draw_arc(kit, arc, 2.3F + throb, colour);
}

static void draw_lock(const FoeKit *kit, const ReticuleLook *look, ReticuleStyle style) {
    Vec2 centre = *style.target;
    float open = (1 - look->locked) * (1 - look->locked);
    float half = lock_half_size * style.size * (1 + 0.7F * open) + 2 * ramp(look->charge, 0, 0.2F);
    SDL_Color colour =
        colour_faded(look->charge >= 1 ? COLOUR_COMB : style.lock_colour, look->shown * (1 - open));
    for (int corner = 0; corner < 4; corner++) {
        Vec2 side = {corner % 2 ? 1 : -1, corner / 2 ? 1 : -1};
        Vec2 at = {centre.x + side.x * half, centre.y + side.y * half};
        foe_kit_draw(kit, RETICULE_BRACKET, (Placement){at, side, 0, colour});
    }
}

void reticule_draw_styled(const Reticule *reticule, const FoeKit *kit, ReticuleStyle style,
                          float blend) {
    ReticuleLook look = look_at(reticule, blend);
    float opacity = look.shown * (style.target ? faint : mix(faint, 1, ramp(look.charge, 0, 0.2F)));
    foe_kit_draw(kit, RETICULE_AIM,
                 (Placement){look.point, {1, 1}, 0, colour_faded(style.point_colour, opacity)});
    if (style.target) {
        draw_lock(kit, &look, style);
    }
    if (look.charge > 0 && look.shown >= 1) {
        draw_charge(kit, &look, style.target ? *style.target : look.point,
                    style.target ? ring_on_target * style.size : ring_on_point);
    }
}

void reticule_draw(const Reticule *reticule, const FoeKit *kit, const Foe *target, float blend) {
    ReticuleStyle style = {NULL, 1, COLOUR_WHITE, COLOUR_GLOW};
    Vec2 middle;
    if (target) {
        FoeLook foe = foe_look(target, blend);
        middle = foe_middle(target, &foe);
        middle.y += foe.pose.sink / 2 - 1;
        style.target = &middle;
    }
    reticule_draw_styled(reticule, kit, style, blend);
}
