#include "app/screens/toast_picture.h"
#include "app/screens/rosette.h"
#include <math.h>

#define TOAST_TEXT_WIDTH 250.0F
#define TOAST_SLIDE_SECONDS 0.35F

static void draw_emblem(const Painter *painter, const Toast *toast, Vec2 centre, float seconds) {
    float scale = 1.1F * ease_spring((seconds - 0.15F) / 0.4F);
    if (toast->kind == TOAST_ACHIEVEMENT) {
        rosette_draw(painter, toast->achievement, centre, scale, true);
        return;
    }
    HenPose pose = hen_pose_cheering(0, seconds);
    if (toast->kind == TOAST_WARNING) {
        pose = (HenPose){.eyes = EYES_WIDE, .wings = 1, .flap = seconds * 18, .squawking = true};
    }
    paint_hen(painter, pose, (Vec2){centre.x + 2, centre.y + 12}, 1.35F * scale);
}

void toasts_draw(const Toasts *toasts, const Painter *painter, float right_margin) {
    if (toasts->count == 0) {
        return;
    }
    const Toast *toast = &toasts->items[0];
    SDL_Color colour = toast->kind == TOAST_WARNING ? COLOUR_FAULT : COLOUR_CORN;
    TextStyle heading = {9, colour, ALIGN_LEFT, TOAST_TEXT_WIDTH};
    TextStyle line = {6.5F, COLOUR_CREAM, ALIGN_LEFT, TOAST_TEXT_WIDTH};
    Vec2 block = text_block_size(painter->font, toast->line, line);
    float width = fmaxf(block.x, text_width(painter->font, toast->heading, heading.size));
    Box box = {0, 0, fminf(width, TOAST_TEXT_WIDTH) + 72, block.y + 40};

    float nearest_end = fminf(toasts->seconds, toast_duration(toast) - toasts->seconds);
    float shown = ease_spring(nearest_end / TOAST_SLIDE_SECONDS);
    box.x = canvas_size(painter->canvas).x + 4 - (box.w + 12 + right_margin) * shown;
    box.y = 38;
    paint_panel(painter, box, NULL);
    draw_emblem(painter, toast, (Vec2){box.x + 27, box_centre(box).y - 1}, toasts->seconds);
    text_draw(painter->font, toast->heading, (Vec2){box.x + 56, box.y + 18}, heading);
    text_draw_block(painter->font, toast->line, (Vec2){box.x + 56, box.y + 27}, line);
}
