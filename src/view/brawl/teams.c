#include "pecking/view/teams.h"
#include "pecking/sim/input.h"
#include "pecking/view/palette.h"

static const struct {
    const char *name, *emblem;
    SDL_Color colour, trim;
    Dress dress;
} teams[TEAM_COUNT] = {
    {"Suns", "brawl/sun", RGB_INIT(0xFFC83D), RGB_INIT(0xE8622C), DRESS_SUN},
    {"Moons", "brawl/moon", RGB_INIT(0x6FA8FF), RGB_INIT(0x3B4FA8), DRESS_MOON},
};

/* None is a team's colour or shape. */
static const struct {
    const char *badge, *number;
    SDL_Color colour;
    float number_y; /* where the shape has room for it */
} players[MAX_PLAYERS] = {
    {"brawl/player_triangle", "1", RGB_INIT(0xFF7CB2), -1.2F},
    {"brawl/player_square", "2", RGB_INIT(0x62E04A), 0},
    {"brawl/player_heart", "3", RGB_INIT(0x2FE6DC), 0.2F},
    {"brawl/player_clover", "4", RGB_INIT(0xCB7DFF), 0},
};

const char *team_name(int32_t team) {
    return teams[team].name;
}

SDL_Color team_colour(int32_t team) {
    return teams[team].colour;
}

SDL_Color team_trim(int32_t team) {
    return teams[team].trim;
}

static void draw_named(const Figures *figures, const char *name, Placement placement) {
    canvas_draw(figures->canvas, canvas_sprite_detailed(figures->canvas, name, figures->scale),
                placement);
}

void team_draw_emblem(const Figures *figures, int32_t team, Placement placement) {
    draw_named(figures, teams[team].emblem, placement);
}

HenPose in_team_dress(HenPose pose, int32_t team) {
    pose.dress = teams[team].dress;
    return pose;
}

SDL_Color player_colour(int32_t player) {
    return players[player].colour;
}

void player_draw_badge(const Figures *figures, Font *font, int32_t player, Placement placement) {
    float opacity = (float)placement.tint.a / 255;
    float size = placement.scale.y;
    placement.angle = 0;
    placement.tint = colour_faded(player_colour(player), opacity);
    draw_named(figures, players[player].badge, placement);
    text_draw(font, players[player].number,
              (Vec2){placement.at.x, placement.at.y + players[player].number_y * size},
              (TextStyle){6.5F * size, colour_faded(COLOUR_CREAM, opacity), ALIGN_CENTRE, 0});
}
