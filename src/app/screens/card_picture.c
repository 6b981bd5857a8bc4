#include "app/screens/card_picture.h"
#include "pecking/view/dice.h"
#include "pecking/view/postcard.h"
#include <math.h>

#define HEN_SCALE 0.9F
#define HEN_PITCH 13.0F

enum { MAX_HENS_IN_A_ROW = 9, WEATHER_STREAKS = 14 };

/* Places are measured from the left end of the grass, and up is negative. */
typedef struct {
    const Painter *painter;
    LevelCard card;
    Box frame;
    float seconds;
} Stage;

static Vec2 place(const Stage *stage, float x, float y) {
    return (Vec2){stage->frame.x + x, stage->frame.y + stage->frame.h - 7 + y};
}

static SpriteId shared(const Stage *stage, const char *name) {
    return canvas_sprite(stage->painter->canvas, name);
}

static SpriteId themed(const Stage *stage, PostcardPiece piece) {
    return postcard_sprite(stage->painter->canvas, stage->card.course->level->theme, piece);
}

static void draw_prop(const Stage *stage, SpriteId sprite, float x, float scale) {
    canvas_draw(stage->painter->canvas, sprite,
                (Placement){place(stage, x, 0), {scale, scale}, 0, COLOUR_WHITE});
}

/* Asleep until the level is won, and running for the coop while the card glows. */
static HenPose pose_for(const Stage *stage, int32_t hen) {
    int32_t number = hen + 3 * stage->card.index;
    HenPose pose = stage->card.glow > 0.5F ? hen_pose_running(number, stage->seconds)
                   : stage->card.won       ? hen_pose_idle(number, stage->seconds)
                                           : hen_pose_asleep(number, stage->seconds);
    pose.leader = hen == 0;
    return pose;
}

/* The hens are numbered from `first`, who is at the front. A negative pitch faces them left. */
static void draw_row(const Stage *stage, int32_t first, int32_t count, Vec2 front, float pitch) {
    for (int32_t i = count - 1; i >= 0; i--) {
        float wave = 3 * sinf(stage->seconds * 3 - 0.4F * (float)i) - 2;
        float leap = 9 * fmaxf(wave, 0) * stage->card.glow;
        HenPose pose = pose_for(stage, first + i);
        pose.wings = fminf(leap / 3, 1);
        pose.flap = stage->seconds * 30;
        paint_hen(stage->painter, pose, place(stage, front.x - pitch * (float)i, front.y - leap),
                  copysignf(HEN_SCALE, pitch));
    }
}

static void draw_stroll(const Stage *stage) {
    float doublings = log2f((float)stage->card.course->full.hens);
    int32_t hens = SDL_clamp((int32_t)(doublings * 1.1F), 1, MAX_HENS_IN_A_ROW);
    draw_row(stage, 0, hens, (Vec2){122, 0}, HEN_PITCH);
}

/* A line in the middle of its jump over whatever is at x 66. */
static void draw_leap(const Stage *stage) {
    for (int32_t hen = 6; hen >= 0; hen--) {
        float x = 111 - 15 * (float)hen;
        float across = (x - 66) / 36;
        HenPose pose = hen_pose_running(hen + stage->card.index, stage->seconds * stage->card.glow);
        pose.leader = hen == 0;
        pose.wings = pose.tucked = fabsf(across) < 1 ? 1 : 0;
        pose.flap = (float)hen + stage->seconds * 30 * roundf(stage->card.glow);
        paint_hen(stage->painter, pose, place(stage, x, -24 * fmaxf(1 - across * across, 0)),
                  HEN_SCALE);
    }
}

static void draw_spikes(const Stage *stage) {
    for (int i = -1; i <= 1; i++) {
        draw_prop(stage, themed(stage, POSTCARD_SPIKES), 66 + 14 * (float)i, HEN_SCALE);
    }
    draw_leap(stage);
}

static void draw_crowd(const Stage *stage) {
    draw_row(stage, 20, 4, (Vec2){80, -18}, 12);
    draw_row(stage, 10, 8, (Vec2){104, -9}, 12);
    draw_row(stage, 0, 10, (Vec2){122, 0}, 12);
}

static void draw_two_flocks(const Stage *stage) {
    draw_row(stage, 0, 4, (Vec2){52, 0}, HEN_PITCH);
    draw_row(stage, 0, 4, (Vec2){82, 0}, -HEN_PITCH);
}

static void draw_form(const Stage *stage, Form form, Vec2 centre, float scale) {
    float bob = 2 * stage->card.glow * fabsf(sinf(stage->seconds * 4 + (float)form));
    paint_form_icon(stage->painter, form, place(stage, centre.x, centre.y - bob), scale, false);
}

static void draw_every_form(const Stage *stage) {
    const float pitch = 100.0F / (FORM_COUNT - FORM_TOWER - 1);
    float x = 16;
    for (Form form = FORM_TOWER; (int)form < FORM_COUNT; form++) {
        if (stage->card.course->level->forms & 1U << form) {
            draw_form(stage, form, (Vec2){x, form == FORM_KITE ? -26.0F : -11.0F}, 1.1F);
            x += pitch;
        }
    }
}

/* Each form beside the thing that it is for. One that has no row stands by itself. */
static void draw_form_at_work(const Stage *stage, Form form) {
    const struct {
        SpriteId prop;
        float prop_x;
        Vec2 centre;
    } jobs[FORM_COUNT] = {
        [FORM_TOWER] = {themed(stage, POSTCARD_CLIFF), 104, {76, -19}},
        [FORM_BRIDGE] = {themed(stage, POSTCARD_GAP), 84, {84, -11}},
        [FORM_BALL] = {shared(stage, "icons/card_pond"), 84, {84, -17}},
        [FORM_KITE] = {themed(stage, POSTCARD_CLIFF), 24, {84, -26}},
        [FORM_GIANT] = {shared(stage, "icons/card_stones"), 110, {76, -20}},
    };
    bool has_job = jobs[form].prop_x > 0;
    draw_form(stage, form, has_job ? jobs[form].centre : (Vec2){84, -20}, 1.9F);
    if (has_job) {
        draw_prop(stage, jobs[form].prop, jobs[form].prop_x, 1);
    }
    if (form != FORM_KITE) {
        draw_row(stage, 1, 3, (Vec2){40, 0}, HEN_PITCH);
    }
}

static void draw_motif(const Stage *stage, Motif motif) {
    switch (motif) {
    case MOTIF_STROLL:
        draw_stroll(stage);
        break;
    case MOTIF_LEAP:
        draw_prop(stage, themed(stage, POSTCARD_CLIFF), 66, 0.65F);
        draw_leap(stage);
        break;
    case MOTIF_SPIKES:
        draw_spikes(stage);
        break;
    case MOTIF_CROWD:
        draw_crowd(stage);
        break;
    case MOTIF_TWO_FLOCKS:
        draw_two_flocks(stage);
        break;
    case MOTIF_FORM:
        draw_every_form(stage);
        break;
    default:
        draw_form_at_work(stage, (Form)(motif - MOTIF_FORM));
        break;
    }
}

/* The sun crosses the sky as the campaign goes on. */
static void draw_sky(const Stage *stage, Weather weather) {
    static const SDL_Color hours[] = {RGB_INIT(0xF7B6BC), RGB_INIT(0xFFC9A8), RGB_INIT(0xFFE0A0),
                                      RGB_INIT(0xC4E6DC), RGB_INIT(0xAED8F0), RGB_INIT(0x92C2F0),
                                      RGB_INIT(0x9CD4E4), RGB_INIT(0xCFE4B8), RGB_INIT(0xFFD890),
                                      RGB_INIT(0xFFAE80), RGB_INIT(0xE8949C), RGB_INIT(0xB894CC)};
    static const float gloom[] = {[WEATHER_RAIN] = 0.6F, [WEATHER_FOG] = 0, [WEATHER_STORM] = 0.9F};
    Canvas *canvas = stage->painter->canvas;
    Box frame = stage->frame;
    int hour = stage->card.index % (int)SDL_arraysize(hours);
    float day = (float)hour / (float)(SDL_arraysize(hours) - 1);
    SDL_Color sky = colour_mix(hours[hour], RGB_COLOUR(0x5C6888), gloom[weather]);
    canvas_fill_round(canvas, (Box){frame.x, frame.y, frame.w, frame.h - 4}, 5, sky);
    if (gloom[weather] == 0) {
        Vec2 sun = place(stage, 44 + 84 * day, -23 - 12 * sinf(day * FULL_TURN / 2));
        canvas_fill_round(canvas, box_around(sun, 22, 22), 11, colour_faded(COLOUR_FIREFLY, 0.5F));
        canvas_fill_round(canvas, box_around(sun, 15, 15), 8, COLOUR_CREAM);
    }
}

/* Pale streaks: upright for rain, level for wind, and broad for fog. */
static void draw_weather(const Stage *stage, Weather weather) {
    static const struct {
        Vec2 size, speed;
        float opacity;
    } kinds[] = {[WEATHER_WIND] = {{16, 1}, {0.5F, 0}, 0.75F},
                 [WEATHER_RAIN] = {{1, 6}, {0, 1.5F}, 0.7F},
                 [WEATHER_FOG] = {{70, 10}, {0.03F, 0}, 0.22F},
                 [WEATHER_STORM] = {{1, 8}, {0.3F, 2}, 0.7F}};
    Vec2 size = kinds[weather].size;
    Box room = box_grown(stage->frame, -3);
    for (int i = 0; i < WEATHER_STREAKS && weather != WEATHER_CLEAR; i++) {
        Dice dice = dice_for(0, i, stage->card.index);
        float x =
            fmodf(((float)i + 0.5F) / WEATHER_STREAKS + stage->seconds * kinds[weather].speed.x, 1);
        float y = fmodf(dice_between(&dice, 0, 1) + stage->seconds * kinds[weather].speed.y, 1);
        Box streak = {room.x + x * (room.w - size.x), room.y + y * (room.h - size.y - 4), size.x,
                      size.y};
        float opacity = kinds[weather].opacity * fminf(6 * fminf(x, 1 - x), 1);
        canvas_fill_round(stage->painter->canvas, streak, fminf(size.x, size.y) / 2,
                          colour_faded(COLOUR_CREAM, opacity));
    }
}

void card_picture_draw(const Painter *painter, LevelCard card, Box frame, float seconds) {
    Stage stage = {painter, card, frame, seconds};
    Canvas *canvas = painter->canvas;
    Weather weather = card.course->level->weather;
    canvas_fill_round(canvas, box_grown(frame, 1), 6, COLOUR_INK);
    draw_sky(&stage, weather);
    Placement hills = placed_at((Vec2){box_centre(frame).x, frame.y + frame.h});
    hills.scale.x = card.index % 2 ? -1 : 1;
    canvas_draw(canvas, themed(&stage, POSTCARD_VIEW), hills);
    draw_prop(&stage, shared(&stage, "things/coop"), frame.w - 24, 0.42F);
    draw_motif(&stage, card.course->motif);
    draw_weather(&stage, weather);
}
