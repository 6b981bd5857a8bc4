#include "pecking/view/medal.h"

#define SHARP_SCALE 1.6F
/* In a smaller socket than this an emblem would be a smudge. */
#define LEAST_SCALE_FOR_A_HINT 0.6F

void paint_medal(const Painter *painter, Icon icon, Vec2 centre, float scale, bool won) {
    static const char *const shapes[][2] = {
        [ICON_HEN] = {"medals/hens_socket", "medals/hens"},
        [ICON_OWLET] = {"medals/owlets_socket", "medals/owlets"},
        [ICON_CORN] = {"medals/corn_socket", "medals/corn"},
        [ICON_CLOCK] = {"medals/time_socket", "medals/time"}};
    SpriteId shape = canvas_sprite_detailed(painter->canvas, shapes[icon][won], SHARP_SCALE);
    float size = won ? scale : scale * 0.8F;
    canvas_draw(painter->canvas, shape, (Placement){centre, {size, size}, 0, COLOUR_WHITE});
    float emblem = size * (icon == ICON_CLOCK ? 0.66F : 0.8F);
    if (won) {
        paint_icon(painter, icon, centre, emblem);
    } else if (scale >= LEAST_SCALE_FOR_A_HINT) {
        paint_missing_icon(painter, icon, centre, emblem);
    }
}
