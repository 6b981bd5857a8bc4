/* Round buttons of the HUD's translucent ink, so that the level shows through them. */
#include "app/input/fingers/thumb_board.h"
#include "pecking/sim/observe.h"

/* A button of this radius has its picture at scale 1. */
#define PLAIN_RADIUS 19.0F
#define SHARP_SCALE 1.8F

static void draw_disc(Canvas *canvas, Vec2 at, float radius, SDL_Color colour) {
    canvas_fill_round(canvas, box_around(at, 2 * radius, 2 * radius), radius, colour);
}

static void draw_sprite(const Painter *painter, const char *name, Placement placement) {
    canvas_draw(painter->canvas, canvas_sprite_detailed(painter->canvas, name, SHARP_SCALE),
                placement);
}

static void draw_arrow(const Painter *painter, Controls direction, Placement placement) {
    float turns = direction == BUTTON_RIGHT  ? 0
                  : direction == BUTTON_DOWN ? 0.25F
                  : direction == BUTTON_UP   ? 0.75F
                                             : 0.5F;
    placement.angle = turns * FULL_TURN;
    draw_sprite(painter, "thumb/arrow", placement);
}

static void draw_hen(const Painter *painter, HenPose pose, Placement placement) {
    float scale = 0.9F * placement.scale.x;
    paint_hen(painter, pose, (Vec2){placement.at.x, placement.at.y + 8.5F * scale}, scale);
}

static void draw_picture(const Painter *painter, const ThumbButton *button, Placement placement) {
    switch (button->control) {
    case BUTTON_JUMP:
        draw_hen(painter, (HenPose){.leader = true, .tucked = 1, .wings = 1, .flap = 1}, placement);
        break;
    case BUTTON_PECK:
        draw_hen(painter, (HenPose){BREED_BROWN, EYES_FIERCE, .peck = 0.6F}, placement);
        break;
    case BUTTON_DROP:
        draw_hen(painter, (HenPose){BREED_BUFF, EYES_SHUT, .sitting = 1}, placement);
        break;
    case BUTTON_SWITCH:
        figures_draw_unlit_firefly(&painter->figures, 0, placement);
        break;
    case CONTROL_REWIND:
        paint_icon(painter, ICON_REWIND, placement.at, placement.scale.x);
        break;
    case BUTTON_RETRY:
        draw_sprite(painter, "thumb/retry", placement);
        break;
    case CONTROL_PAUSE:
        draw_sprite(painter, "thumb/pause", placement);
        break;
    case CONTROL_BACK:
        draw_arrow(painter, BUTTON_LEFT, placement);
        break;
    default:
        paint_form_icon(painter, button->form, placement.at, 0.9F * placement.scale.x,
                        button->state == THUMB_SHORT_OF_HENS);
    }
}

static void draw_label(const Painter *painter, const ThumbButton *button) {
    bool short_of_hens = button->state == THUMB_SHORT_OF_HENS;
    KeyCap cap = thumb_key_cap(button->control);
    Caption need = caption_number(form_followers_needed(button->form));
    text_draw(painter->font, short_of_hens ? need.text : cap.name,
              (Vec2){button->at.x, button->at.y + 0.6F * button->radius},
              (TextStyle){3.5F + button->radius / 9, short_of_hens ? COLOUR_MIST : COLOUR_CREAM,
                          ALIGN_CENTRE, 2 * button->radius});
}

static void draw_button(const Painter *painter, const ThumbButton *button, bool held) {
    bool lit = held || button->state == THUMB_IN_USE;
    float presence = button->state == THUMB_SHORT_OF_HENS ? 0.55F : 1;
    /* It swells to show round the thumb that covers it. */
    float radius = button->radius + (held ? 3.0F : 0);
    draw_disc(painter->canvas, button->at, radius + 1.2F,
              colour_faded(COLOUR_CREAM, lit ? 0.9F : 0.22F * presence));
    draw_disc(painter->canvas, button->at, radius,
              lit ? COLOUR_GRASS : colour_faded(COLOUR_INK, 0.5F * presence));
    float scale = button->radius / PLAIN_RADIUS;
    Placement placement = {button->at, {scale, scale}, 0, COLOUR_WHITE};
    if (button->control & CONTROL_DIRECTIONS) {
        draw_arrow(painter, button->control, placement);
        return;
    }
    placement.at.y -= 4 * scale;
    draw_picture(painter, button, placement);
    draw_label(painter, button);
}

void thumb_board_draw(const ThumbBoard *board, const Painter *painter, Controls held) {
    canvas_use_screen(painter->canvas);
    for (int i = 0; i < board->count; i++) {
        draw_button(painter, &board->buttons[i], held & board->buttons[i].control);
    }
}
