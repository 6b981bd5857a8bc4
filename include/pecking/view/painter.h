/* The pieces that the HUD and the menus are made of. All are drawn in screen units. */
#pragma once
#include "pecking/sim/level.h"
#include "pecking/view/figures.h"
#include "pecking/view/palette.h"
#include "pecking/view/text.h"

#define COLOUR_WOOD RGB_COLOUR(0xA9683F)
#define COLOUR_GRASS RGB_COLOUR(0x6DB043)
#define COLOUR_BARN RGB_COLOUR(0xD9483B)
#define COLOUR_PLUM RGB_COLOUR(0x5E3A5A)
#define COLOUR_FAULT RGB_COLOUR(0xFF8A7A) /* a red that can be read on plum */
#define COLOUR_MIST RGB_COLOUR(0xD9C3D6)

#define PILL_HEIGHT 21.0F

/* It owns nothing. A sprite that is missing fails the canvas. */
typedef struct {
    Canvas *canvas;
    Font *font;
    Figures figures;
} Painter;

Painter painter_for(Canvas *canvas, Font *font);

/* What is printed on a key, or on a button of a pad. */
typedef struct {
    char name[24];
    bool on_pad;
    bool with_shoulder; /* a shoulder button is held with it */
} KeyCap;

typedef enum {
    ICON_HEN,
    ICON_OWLET,
    ICON_CORN,
    ICON_CLOCK,
    ICON_TOWER,
    ICON_STAR,
    ICON_REWIND,
    ICON_STREAK,
    ICON_CAPTURE,
    ICON_CROWN,
    ICON_HEART,
    ICON_BALLOT,
    ICON_WEATHER, /* clear; the others follow, in the order of Weather */
} Icon;

static inline Icon weather_icon(Weather weather) {
    return (Icon)(ICON_WEATHER + (int)weather);
}

typedef struct {
    char text[16];
} Caption;

/* "18/20" */
Caption caption_count(int32_t count, int32_t total);
/* "18" */
Caption caption_number(int32_t number);
/* "22nd" */
Caption caption_ordinal(int32_t number);
/* "1:07" */
Caption caption_time(int32_t ticks);

/* "Bridge" */
const char *form_title(Form form);

/* Darkens the whole picture toward ink, by an amount from 0 to 1. */
void paint_shade(const Painter *painter, float amount);
/* Translucent ink with round ends, for text to stand on. */
void paint_pill(const Painter *painter, Box box);
/* An outlined block with a lit top and a lip below, like the ground: a button or a card. */
void paint_slab(const Painter *painter, Box box, SDL_Color colour);
/* A dark board in a wooden frame. Its heading, if not NULL, hangs over the top edge. */
void paint_panel(const Painter *painter, Box box, const char *heading);

/* At scale 1 an icon is about 16 units tall. */
void paint_icon(const Painter *painter, Icon icon, Vec2 centre, float scale);
/* The shadow of an icon, for something not found yet. */
void paint_missing_icon(const Painter *painter, Icon icon, Vec2 centre, float scale);
void paint_form_icon(const Painter *painter, Form form, Vec2 centre, float scale, bool missing);

/* A hen by her feet. A negative scale makes her look left. */
void paint_hen(const Painter *painter, HenPose pose, Vec2 feet, float scale);

/* A key and what it does, side by side. at.y is their middle. */
float prompt_width(const Painter *painter, KeyCap key, const char *action);
void paint_prompt(const Painter *painter, KeyCap key, const char *action, Vec2 left);

static inline Vec2 box_centre(Box box) {
    return (Vec2){box.x + box.w / 2, box.y + box.h / 2};
}

static inline Box box_around(Vec2 centre, float width, float height) {
    return (Box){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline Box box_moved(Box box, float across, float down) {
    return (Box){box.x + across, box.y + down, box.w, box.h};
}

/* From 0 to 1 as progress goes from 0 to 1, overshooting a little on the way. */
static inline float ease_spring(float progress) {
    float left = 1 - SDL_clamp(progress, 0.0F, 1.0F);
    return 1 - left * left * (2.4F * left - 1.4F);
}
