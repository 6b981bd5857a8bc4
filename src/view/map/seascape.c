#include "view/map/seascape.h"
#include "pecking/view/palette.h"
#include "view/actors/motion.h"
#include "view/map/lands.h"

/* The far shore is a level's backdrop at this size. */
static const float shore_zoom = 0.5F;
static const float shallows_depth = 26;
static const Vec2 ripple_spacing = {70, 15};

static void draw_shore(const Backdrop *shore, Canvas *canvas, SeaView view) {
    Vec2 screen = canvas_size(canvas);
    Vec2 centre = {screen.x / shore_zoom / 2, screen.y / shore_zoom / 2};
    float waterline = view.horizon / shore_zoom;
    canvas_use_world(canvas, (Viewpoint){centre, shore_zoom});
    backdrop_draw(shore, (Vantage){.travel = view.travel * 3,
                                   .eye_line = waterline - 2,
                                   .hidden = waterline + 2,
                                   .seconds = view.seconds,
                                   .sky = shore->art->skies[WEATHER_CLEAR]});
    canvas_use_screen(canvas);
}

/* Nearer rows slide by faster and are larger, which lays the sea flat. */
static void draw_ripples(Canvas *canvas, SeaView view) {
    SpriteId ripple = canvas_sprite(canvas, "map/ripple");
    Vec2 screen = canvas_size(canvas);
    for (int row = 0; view.horizon + (float)row * ripple_spacing.y < screen.y; row++) {
        float nearness = fminf(0.55F + 0.05F * (float)row, 1.1F);
        float left = view.travel * nearness + view.seconds * 2;
        int32_t first = (int32_t)floorf(left / ripple_spacing.x) - 1;
        for (int32_t column = first; (float)column * ripple_spacing.x < left + screen.x; column++) {
            Dice dice = dice_for(3, column, row);
            float swell = sinf(view.seconds * 1.1F + dice_between(&dice, 0, FULL_TURN));
            Vec2 at = {((float)column + dice_between(&dice, 0, 1)) * ripple_spacing.x - left,
                       view.horizon + 7 + (float)row * ripple_spacing.y + swell};
            SDL_Color tint = colour_faded(COLOUR_WHITE, 0.16F + 0.2F * swell);
            canvas_draw(canvas, ripple, (Placement){at, {nearness, nearness}, 0, tint});
        }
    }
}

void seascape_draw(Seascape *seascape, Canvas *canvas, SeaView view) {
    const ThemeArt *art = theme_art(view.theme);
    const LandArt *land = land_art(view.theme);
    Backdrop *shore = &seascape->shores[view.theme];
    if (!shore->art) {
        backdrop_load(shore, canvas, art, 0);
    }
    canvas_use_light(canvas, colour_faded(COLOUR_WHITE, view.opacity));
    draw_shore(shore, canvas, view);
    Vec2 screen = canvas_size(canvas);
    float deep = view.horizon + shallows_depth;
    canvas_fill(canvas, (Box){0, view.horizon, screen.x, shallows_depth},
                colour_mix(land->sea, art->skies[WEATHER_CLEAR].horizon, 0.65F), land->sea);
    canvas_fill(canvas, (Box){0, deep, screen.x, screen.y - deep}, land->sea, land->deep_sea);
    draw_ripples(canvas, view);
    canvas_use_light(canvas, COLOUR_WHITE);
}
