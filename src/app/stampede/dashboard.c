#include "app/stampede/dashboard.h"
#include "pecking/formats/words.h"
#include <math.h>

#define MARGIN 10.0F

enum { ROAD_POSTS = 12 };

static void draw_bar(const Painter *painter, Box track, float share, SDL_Color colour) {
    canvas_fill_round(painter->canvas, track, track.h / 2, COLOUR_INK);
    Box filled = box_grown(track, -1);
    filled.w = filled.h + (filled.w - filled.h) * SDL_clamp(share, 0.0F, 1.0F);
    canvas_fill_round(painter->canvas, filled, filled.h / 2, colour);
}

static void draw_flock(const Painter *painter, const Stampede *run) {
    int32_t target = stampede_target(run->set_out_with);
    Phrase of_target;
    SDL_snprintf(of_target.text, sizeof of_target.text, "of %s", grouped(target).text);
    float figure = text_width(painter->font, grouped(target).text, 10) + 5;
    float rest = text_width(painter->font, of_target.text, 6.5F);
    Box pill = {MARGIN, MARGIN, 25 + figure + 40 + rest + 14, PILL_HEIGHT};
    Vec2 at = {pill.x + 25, box_centre(pill).y};
    bool is_full = run->flock == target;
    paint_pill(painter, pill);
    paint_icon(painter, ICON_HEN, (Vec2){pill.x + 13, at.y}, 1);
    text_draw(painter->font, grouped(run->flock).text, at,
              (TextStyle){10, is_full ? COLOUR_LEAF : COLOUR_CREAM, ALIGN_LEFT, 0});
    draw_bar(painter, (Box){at.x + figure, at.y - 3.5F, 40, 7},
             (float)(run->flock - run->set_out_with) / (float)(target - run->set_out_with),
             is_full ? COLOUR_LEAF : COLOUR_CORN);
    text_draw(painter->font, of_target.text, (Vec2){at.x + figure + 45, at.y},
              (TextStyle){6.5F, COLOUR_MIST, ALIGN_LEFT, 0});
}

/* Rounded up, so that only no time at all is "0.0". */
static Caption caption_tenths(const char *sign, int32_t ticks) {
    int32_t tenths = (ticks * 10 + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    Caption caption;
    SDL_snprintf(caption.text, sizeof caption.text, "%s%d.%d", sign, tenths / 10, tenths % 10);
    return caption;
}

static void draw_clock(const Painter *painter, const Drive *drive, float blend) {
    const Stampede *run = &drive->run;
    bool is_running = run->phase == STAMPEDE_RUNNING;
    bool is_short = run->ticks_left <= HURRY_TICKS;
    float beat = (float)(run->ticks_left % TICKS_PER_SECOND) / TICKS_PER_SECOND;
    float fresh = fmaxf(1 - ((float)drive->gain_age + blend) / GAIN_SHOWN_TICKS, 0);
    Box pill = box_around((Vec2){canvas_size(painter->canvas).x / 2, MARGIN + 9}, 84, 26);
    float middle = box_centre(pill).y;
    paint_pill(painter, pill);
    paint_icon(painter, ICON_CLOCK, (Vec2){pill.x + 16, middle},
               1.15F + (is_short && is_running ? 0.5F * beat * beat : 0));
    text_draw(painter->font, caption_tenths("", run->ticks_left).text, (Vec2){pill.x + 31, middle},
              (TextStyle){14, is_short ? COLOUR_FAULT : COLOUR_CREAM, ALIGN_LEFT, 48});
    if (fresh > 0 && run->phase <= STAMPEDE_RUNNING) {
        text_draw(painter->font, caption_tenths("+", drive->gain).text,
                  (Vec2){pill.x + pill.w + 4, middle - (is_running ? 3 * powf(fresh, 8) : 0)},
                  (TextStyle){10, colour_faded(COLOUR_LEAF, 3 * fresh), ALIGN_LEFT, 0});
    }
}

/* Returns the room that it takes. */
static float draw_tag(const Painter *painter, float right, Icon icon, const char *text,
                      SDL_Color colour) {
    float width = text_width(painter->font, text, 8) + 34;
    Box pill = {right - width, MARGIN, width, PILL_HEIGHT};
    paint_pill(painter, pill);
    paint_icon(painter, icon, (Vec2){pill.x + 13, box_centre(pill).y}, 0.9F);
    text_draw(painter->font, text, (Vec2){pill.x + 25, box_centre(pill).y},
              (TextStyle){8, colour, ALIGN_LEFT, 0});
    return width + 6;
}

void dashboard_draw(const Painter *painter, const Drive *drive, float blend) {
    const Stampede *run = &drive->run;
    int32_t best = drive_to_beat(drive).score;
    char stage[24];
    SDL_snprintf(stage, sizeof stage, "Stage %d", run->stage);
    draw_flock(painter, run);
    draw_clock(painter, drive, blend);
    float right = canvas_size(painter->canvas).x - MARGIN;
    right -=
        draw_tag(painter, right, weather_icon(drive->course.level->weather), stage, COLOUR_CREAM);
    if (best > 0) {
        draw_tag(painter, right, ICON_CROWN, grouped(best).text,
                 stampede_score(run) > best ? COLOUR_LEAF : COLOUR_MIST);
    }
}

void road_draw(const Painter *painter, Box box, int32_t hens, float seconds) {
    float first = STAMPEDE_SMALLEST_TARGET / 2.0F;
    float way = fmaxf(logf((float)hens / first) / logf(STAMPEDE_FULL_FLOCK / first), 0);
    float length = box.w - 30;
    draw_bar(painter, (Box){box.x, box.y, length + 8, box.h}, way, COLOUR_CORN);
    for (int post = 1; post < ROAD_POSTS; post++) {
        Vec2 at = {box.x + 4 + length * (float)post / ROAD_POSTS, box_centre(box).y};
        canvas_fill_round(painter->canvas, box_around(at, 2.4F, 2.4F), 1.2F, COLOUR_WOOD);
    }
    Placement coop = {{box.x + box.w - 10, box.y + box.h}, {0.36F, 0.36F}, 0, COLOUR_WHITE};
    canvas_draw(painter->canvas, canvas_sprite(painter->canvas, "things/coop"), coop);
    HenPose pose = hen_pose_running(0, seconds);
    pose.leader = true;
    paint_hen(painter, pose, (Vec2){box.x + 4 + length * way, box.y + 1}, 0.9F);
}
