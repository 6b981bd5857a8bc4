/* The game's own stroke lettering, outlined in ink. Text is UTF-8. */
#pragma once
#include "pecking/view/canvas.h"

typedef struct Font Font;
typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    float size; /* the height of a capital, in units */
    SDL_Color colour;
    Align align;
    float max_width; /* 0 for any; longer text shrinks a little, then ends in an ellipsis */
} TextStyle;

/* Draws on this canvas, which must outlive it. NULL on failure, with the cause in SDL_GetError. */
Font *font_create(Canvas *canvas, const char *assets_folder);
void font_destroy(Font *font);

/* With the comfort of large text, small sizes grow in all of these; one line grows only as far as
 * its max_width lets it. */
float text_width(Font *font, const char *text, float size);
/* One line, in the canvas's current space. at.y is the middle of a capital. The colour's alpha
 * fades the outline too. A character the font lacks is a box; malformed text may be cut short. */
void text_draw(Font *font, const char *text, Vec2 at, TextStyle style);

/* The same, wrapped at max_width and at newlines. at.y is the top of the block. */
Vec2 text_block_size(Font *font, const char *text, TextStyle style);
void text_draw_block(Font *font, const char *text, Vec2 at, TextStyle style);
