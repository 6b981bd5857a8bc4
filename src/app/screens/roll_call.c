#include "app/screens/roll_call.h"
#include "pecking/view/dice.h"
#include "pecking/view/postcard.h"
#include <math.h>

enum { RUN_TICKS = 48, TICKS_A_HEN = 11, LONGEST_COUNT_TICKS = 190 };
/* Of a stream, each hen that is drawn stands for one more with every so many that have gone in. */
enum { THINNING = 60, MOST_OWLETS = 3 };

/* The scene is a postcard at twice its size. These are in its units, from its bottom centre. */
static const float zoom = 2, hen_scale = 0.62F, coop_scale = 0.46F;
static const Vec2 start = {-82, -7}, coop = {60, -7};

static float counting_ticks(RollCall call) {
    return fminf(TICKS_A_HEN * (float)call.hens, LONGEST_COUNT_TICKS);
}

/* The count grows as e to this power over its length. It keeps the first hens apart. */
static float quickening(RollCall call) {
    return fmaxf(1.45F * logf((float)call.hens / 9), 0.3F);
}

/* Of the nth hen, from 1. */
static float arrival(RollCall call, int32_t nth) {
    float power = quickening(call);
    float share = log1pf(expm1f(power) * (float)nth / (float)call.hens) / power;
    return RUN_TICKS + counting_ticks(call) * share;
}

int32_t roll_call_length(RollCall call) {
    return RUN_TICKS + (int32_t)counting_ticks(call);
}

int32_t roll_call_count(RollCall call, float ticks) {
    float share = fmaxf(ticks - RUN_TICKS, 0) / counting_ticks(call);
    float power = quickening(call);
    return share >= 1 ? call.hens
                      : (int32_t)((float)call.hens * expm1f(power * share) / expm1f(power));
}

/* `way` runs from 0 at the picture's edge to 1 in the door. Later hens fly over the earlier. */
static void draw_runner(const Painter *painter, int32_t nth, float way, float seconds) {
    Dice dice = dice_for(0, nth, 0);
    float height = dice_between(&dice, 0, fminf((float)nth / 4, 30)) * (nth > 12 ? 1.0F : 0.0F);
    float ramp = SDL_clamp((way - 0.86F) / 0.12F, 0.0F, 1.0F);
    float lift = height * sinf(way * FULL_TURN / 2) + 12 * coop_scale * ramp;
    HenPose pose = hen_pose_running(nth - 1, seconds);
    pose.leader = nth == 1;
    pose.wings = pose.tucked = lift > 7 ? 1 : 0;
    pose.flap = seconds * 30 + (float)nth;
    float size = hen_scale * fminf(fminf(way * 25, (1 - way) * 14), 1);
    paint_hen(painter, pose, (Vec2){start.x + (coop.x - start.x) * way, start.y - lift}, size);
}

static void draw_coop(const Painter *painter, RollCall call, float ticks) {
    int32_t count = roll_call_count(call, ticks);
    float since = count > 0 ? fmaxf(ticks - arrival(call, count), 0) : 1e3F;
    float bulge = 0.06F * expf(-since / 6) * cosf(ticks * 0.9F);
    Vec2 scale = {coop_scale * (1 + bulge), coop_scale * (1 - bulge)};
    canvas_draw(painter->canvas, canvas_sprite(painter->canvas, "things/coop"),
                (Placement){coop, scale, 0, COLOUR_WHITE});
    for (int32_t i = 0; i < SDL_min(call.owlets, MOST_OWLETS); i++) {
        static const Vec2 perches[MOST_OWLETS] = {{-14, -25}, {14, -25}, {-7, -31.5F}};
        float size = 0.55F * ease_spring((ticks - 20 - 12 * (float)i) / 14);
        Vec2 feet = {coop.x + perches[i].x, coop.y + perches[i].y};
        figures_draw_owlet(&painter->figures, owlet_pose_idle(i, ticks / TICKS_PER_SECOND),
                           (Placement){feet, {size, size}, 0, COLOUR_WHITE});
    }
}

static void draw_firefly(const Painter *painter, float ticks) {
    float seconds = ticks / TICKS_PER_SECOND;
    float way = ease_spring(ticks / RUN_TICKS);
    Vec2 at = {start.x + 8 + (coop.x - 42 - start.x) * way, -32 + 2 * sinf(seconds * 3)};
    Placement placement = {at, {0.6F, 0.6F}, 0, COLOUR_WHITE};
    figures_draw_glow(&painter->figures, seconds, placement);
    figures_draw_unlit_firefly(&painter->figures, seconds, placement);
}

void roll_call_draw(const Painter *painter, RollCall call, Vec2 centre, float ticks) {
    Canvas *canvas = painter->canvas;
    Vec2 screen = canvas_size(canvas);
    Box frame = box_around(centre, ROLL_CALL_WIDTH, ROLL_CALL_HEIGHT);
    canvas_fill_round(canvas, box_grown(frame, 1.2F), 11, COLOUR_INK);
    canvas_fill_round(canvas, (Box){frame.x, frame.y, frame.w, frame.h - 8}, 10,
                      RGB_COLOUR(0xFFD0A8));
    Vec2 looks_at = {(screen.x / 2 - centre.x) / zoom, (screen.y / 2 - frame.y - frame.h) / zoom};
    canvas_use_world(canvas, (Viewpoint){looks_at, zoom});
    canvas_draw(canvas, postcard_sprite(canvas, call.theme, POSTCARD_VIEW), placed_at((Vec2){0}));
    draw_coop(painter, call, ticks);
    draw_firefly(painter, ticks);
    for (int32_t nth = 1; nth <= call.hens; nth += 1 + nth / THINNING) {
        float way = 1 - (arrival(call, nth) - ticks) / RUN_TICKS;
        if (way > 0 && way < 1) {
            draw_runner(painter, nth, way, ticks / TICKS_PER_SECOND);
        }
    }
    canvas_use_screen(canvas);
}
