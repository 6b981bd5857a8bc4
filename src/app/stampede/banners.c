/* The words across the picture as a stage begins and ends. */
#include "app/stampede/dashboard.h"
#include "pecking/formats/words.h"
#include "pecking/view/dice.h"
#include <math.h>

#define OPENING_SECONDS 2.5F
#define BANNER_Y 84.0F

enum { CONFETTI = 70, BURST_STARS = 14 };

static void shout(const Painter *painter, const char *text, float y, float size, SDL_Color colour) {
    Vec2 canvas = canvas_size(painter->canvas);
    text_draw(painter->font, text, (Vec2){canvas.x / 2, y},
              (TextStyle){size, colour, ALIGN_CENTRE, canvas.x - 40});
}

void banner_draw_opening(const Painter *painter, const Drive *drive, float seconds) {
    float opacity = (OPENING_SECONDS - seconds) * 3;
    bool waits = drive->run.phase == STAMPEDE_READY;
    float y = BANNER_Y - 14 * (1 - ease_spring(seconds / 0.4F));
    if (waits || opacity > 0) {
        shout(painter, drive->course.name, y - 10, 17,
              colour_faded(COLOUR_CREAM, waits ? 1 : opacity));
    }
    if (waits) {
        bool is_last = stampede_target(drive->run.set_out_with) == STAMPEDE_FULL_FLOCK;
        shout(painter, is_last ? "Bring every hen home!" : "The clock starts when you move", y + 13,
              8, COLOUR_CORN);
    }
}

static void draw_burst(const Painter *painter, Vec2 centre, float progress) {
    for (int i = 0; i < BURST_STARS && progress > 0 && progress < 1; i++) {
        float angle = FULL_TURN * (float)i / BURST_STARS;
        float reach = (i % 2 ? 50.0F : 75.0F) * sqrtf(progress);
        paint_icon(painter, ICON_STAR,
                   (Vec2){centre.x + 2 * reach * cosf(angle), centre.y + reach * sinf(angle)},
                   1.2F * (1 - progress));
    }
}

static Phrase verdict(const Stampede *run) {
    int32_t target = stampede_target(run->set_out_with);
    int32_t missing = target - run->flock;
    Phrase phrase;
    if (run->phase == STAMPEDE_HOME) {
        SDL_strlcpy(phrase.text, "Every hen is home!", sizeof phrase.text);
    } else if (missing > 0) {
        SDL_snprintf(phrase.text, sizeof phrase.text, "%s left behind", grouped(missing).text);
    } else {
        SDL_strlcpy(phrase.text, target == 2 * run->set_out_with ? "Doubled!" : "Every hen!",
                    sizeof phrase.text);
    }
    return phrase;
}

static void draw_arrival(const Painter *painter, const Stampede *run, float ticks) {
    float counted = fminf(ticks / COUNT_UP_TICKS, 1);
    int32_t shown =
        run->set_out_with + (int32_t)((float)(run->flock - run->set_out_with) * counted);
    bool is_full = run->flock == stampede_target(run->set_out_with);
    float size = run->phase == STAMPEDE_HOME ? 44 : 28;
    float landed = (ticks - COUNT_UP_TICKS) / 14;
    Vec2 centre = {canvas_size(painter->canvas).x / 2,
                   BANNER_Y + size / 2 - 20 * (1 - ease_spring(ticks / 14))};
    Box card = {centre.x - 3 * size - 40, centre.y - size / 2 - 14, 6 * size + 80, size + 76};
    canvas_fill_round(painter->canvas, card, 16, colour_faded(COLOUR_INK, fminf(ticks / 14, 0.7F)));
    draw_burst(painter, centre, is_full ? landed / 3 : 0);
    shout(painter, grouped(shown).text, centre.y, size,
          counted == 1 && is_full ? COLOUR_CORN : COLOUR_CREAM);
    road_draw(painter, (Box){card.x + 20, card.y + card.h - 19, card.w - 40, 8}, shown,
              ticks / TICKS_PER_SECOND);
    if (landed > 0) {
        shout(painter, verdict(run).text, centre.y + size / 2 + 11 + 7 * ease_spring(landed),
              is_full ? 12 : 9, is_full ? COLOUR_LEAF : COLOUR_MIST);
    }
}

void banner_draw_ending(const Painter *painter, const Stampede *run, float ticks) {
    if (run->phase == STAMPEDE_HOME) {
        confetti_draw(painter, (ticks - COUNT_UP_TICKS) / TICKS_PER_SECOND);
    }
    if (run->phase == STAMPEDE_OUT_OF_TIME) {
        shout(painter, "Out of time!", (BANNER_Y + 20) * ease_spring(ticks / 20), 28, COLOUR_FAULT);
    } else {
        draw_arrival(painter, run, ticks);
    }
}

void confetti_draw(const Painter *painter, float seconds) {
    Vec2 canvas = canvas_size(painter->canvas);
    for (int32_t i = 0; i < CONFETTI; i++) {
        Dice dice = dice_for(0, i, 0);
        float fallen = seconds * dice_between(&dice, 60, 130);
        fallen -= dice_between(&dice, 0, canvas.y / 2);
        Vec2 at = {dice_between(&dice, 0, canvas.x) + 12 * sinf(2 * seconds + (float)i),
                   fmodf(fallen, canvas.y + 40) - 15};
        if (fallen > 0 && i % 2) {
            paint_icon(painter, ICON_STAR, at, dice_between(&dice, 0.4F, 0.9F));
        } else if (fallen > 0) {
            paint_hen(painter, hen_pose_cheering(i, seconds), at, i % 4 ? 1.0F : -1.0F);
        }
    }
}
