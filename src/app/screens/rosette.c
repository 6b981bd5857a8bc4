#include "app/screens/rosette.h"

static void draw_piece(const Painter *painter, const char *piece, Vec2 centre, float scale,
                       SDL_Color tint) {
    char name[80];
    SDL_snprintf(name, sizeof name, "achievements/%s", piece);
    SpriteId sprite = canvas_sprite_detailed(painter->canvas, name, scale > 1.3F ? 2.4F : 1.2F);
    canvas_draw(painter->canvas, sprite, (Placement){centre, {scale, scale}, 0, tint});
}

void rosette_draw(const Painter *painter, const char *achievement, Vec2 centre, float scale,
                  bool earned) {
    draw_piece(painter, earned ? "rosette" : "rosette_empty", centre, scale, COLOUR_WHITE);
    draw_piece(painter, achievement, centre, scale, earned ? COLOUR_WHITE : RGB_COLOUR(0x94789E));
    if (!earned) {
        draw_piece(painter, "padlock", centre, scale, COLOUR_WHITE);
    }
}
