/* A burst as the crown lands, and a light fall over the stage from then on. */
#include "pecking/view/dice.h"
#include "view/ceremony/show.h"

#define BURST_SECONDS 2.6F
#define FALL_SECONDS 4.0F

enum { BURST_PIECES = 64, FALLING_PIECES = 14 };

static void draw_piece(const Show *show, int32_t team, Dice *dice, Vec2 at, float opacity) {
    const SDL_Color colours[] = {team_colour(team), team_colour(team), COLOUR_CREAM, COLOUR_COMB,
                                 COLOUR_LEAF};
    SDL_Color colour = colours[dice_below(dice, SDL_arraysize(colours))];
    float spin = show_seconds(show) * dice_between(dice, 4, 9) + dice_between(dice, 0, FULL_TURN);
    at.x += 4 * sinf(spin * 0.4F);
    show_sprite(
        show, "particle/confetti", 1.5F,
        (Placement){at, {1.2F, 1.2F * cosf(spin)}, spin * 0.3F, colour_faded(colour, opacity)});
}

/* The air soon stops each piece, and then it sinks. */
static void draw_burst(const Show *show, int32_t team, float seconds) {
    Vec2 top = show_podium_top(show, team);
    float thrown = 1 - expf(-4.5F * seconds);
    for (int32_t piece = 0; piece < BURST_PIECES; piece++) {
        Dice dice = dice_for(0, team, piece);
        float angle = dice_between(&dice, -1.4F, 1.4F);
        float reach = dice_between(&dice, 30, 125) * thrown;
        float sunk = dice_between(&dice, 26, 50) * seconds;
        Vec2 at = {top.x + sinf(angle) * reach, top.y - 50 - cosf(angle) * reach + sunk};
        draw_piece(show, team, &dice, at, (BURST_SECONDS - seconds) * 2);
    }
}

static void draw_fall(const Show *show, int32_t team, float seconds) {
    Vec2 top = show_podium_top(show, team);
    for (int32_t piece = 0; piece < FALLING_PIECES; piece++) {
        float falls = seconds / FALL_SECONDS - (float)piece / FALLING_PIECES;
        Dice dice = dice_for((uint32_t)team + 1, piece, (int32_t)falls);
        Vec2 at = {top.x + dice_between(&dice, -38, 38),
                   mix(show->hall.stage.y + 22, top.y, fraction(falls))};
        if (falls > 0) {
            draw_piece(show, team, &dice, at, 3 * arch(fraction(falls)));
        }
    }
}

void show_confetti(const Show *show, int32_t team) {
    float seconds = (show->time - CROWNED_AT) / TICKS_PER_SECOND;
    if (seconds <= 0 || show->scoreboard->boards[team].row_count == 0) {
        return;
    }
    draw_fall(show, team, seconds);
    if (seconds < BURST_SECONDS) {
        draw_burst(show, team, seconds);
    }
}
