/* Top centre: the two teams' sizes as a tug of war, and the time that is left. */
#include "view/actors/motion.h"
#include "view/hud/brawl/state.h"

#define END_ROOM 54.0F /* for an emblem and a number */
#define BAR_HEIGHT 8.0F

enum { ALARM_TICKS = 10 * TICKS_PER_SECOND };

static void draw_end(const Sheet *sheet, int32_t team) {
    Box pill = sheet->layout.tug;
    Counter size = sheet->brawl->sizes[team];
    float stir = hud_excitement(sheet->hud, size, sheet->blend);
    float inward = team == 0 ? 1 : -1;
    Vec2 at = {box_centre(pill).x - inward * (pill.w / 2 - 9), box_centre(pill).y};
    float scale = 1.05F + (size.fell ? -0.2F : 0.3F) * stir;
    team_draw_emblem(&sheet->painter->figures, team,
                     (Placement){at, {scale, scale}, 0, COLOUR_WHITE});
    at = (Vec2){at.x + inward * 28, at.y - 0.4F + (size.fell ? 1.5F : -2) * stir};
    text_draw(sheet->painter->font, caption_number(size.value).text, at,
              (TextStyle){size.value < 1000 ? 9 : 7, COLOUR_CREAM, ALIGN_CENTRE, 32});
}

static void draw_side(Canvas *canvas, Box side, int32_t team) {
    float radius = team == 0 ? side.h / 2 : 1;
    canvas_fill_round(canvas, side, radius, team_trim(team));
    side.h -= 2;
    canvas_fill_round(canvas, side, radius, team_colour(team));
}

void brawl_draw_tug(const Sheet *sheet) {
    Canvas *canvas = sheet->painter->canvas;
    Box pill = sheet->layout.tug;
    Box bar = box_around(box_centre(pill), pill.w - 2 * END_ROOM, BAR_HEIGHT);
    float suns = bar.w * mix(sheet->brawl->share_before, sheet->brawl->share, sheet->blend);
    Box knot = box_around((Vec2){bar.x + suns, box_centre(bar).y}, 3.5F, BAR_HEIGHT + 4);
    paint_pill(sheet->painter, pill);
    canvas_fill_round(canvas, box_grown(bar, 1), 3, COLOUR_INK);
    draw_side(canvas, (Box){bar.x, bar.y, suns + 1, bar.h}, 0);
    draw_side(canvas, (Box){bar.x + suns, bar.y, bar.w - suns, bar.h}, 1);
    /* The line that the knot has to be pulled past. */
    canvas_fill_round(canvas, box_around(box_centre(bar), 1, pill.h - 3), 0.5F, COLOUR_MIST);
    canvas_fill_round(canvas, box_grown(knot, 1), 3, COLOUR_INK);
    canvas_fill_round(canvas, knot, 2, COLOUR_CREAM);
    for (int32_t team = 0; team < TEAM_COUNT; team++) {
        draw_end(sheet, team);
    }
}

void brawl_draw_clock(const Sheet *sheet) {
    const Painter *painter = sheet->painter;
    const BrawlInfo *info = &sheet->brawl->info;
    /* Rounded up, so that it reads 0:00 only at the bell. */
    int32_t ticks = info->ticks_left + TICKS_PER_SECOND - 1;
    float into_second = (float)(ticks % TICKS_PER_SECOND) / TICKS_PER_SECOND;
    float beat = info->ticks_left <= ALARM_TICKS ? ramp(into_second, 0.65F, 1) : 0;
    Box pill = box_grown(sheet->layout.clock, 1.5F * beat);
    Vec2 middle = box_centre(pill);
    if (info->frenzy) {
        canvas_fill_round(painter->canvas, box_grown(pill, 1), pill.h, COLOUR_CREAM);
        canvas_fill_round(painter->canvas, pill, pill.h / 2, COLOUR_BARN);
    } else {
        paint_pill(painter, pill);
    }
    paint_icon(painter, info->frenzy ? ICON_STREAK : ICON_CLOCK, (Vec2){middle.x - 19, middle.y},
               0.8F + 0.3F * beat);
    text_draw(painter->font, caption_time(ticks).text, (Vec2){middle.x - 10, middle.y - 0.4F},
              (TextStyle){9, COLOUR_CREAM, ALIGN_LEFT, 35});
}
