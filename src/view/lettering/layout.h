/* Where each glyph of a text goes, in the typeface's measures. It draws nothing. */
#pragma once
#include "view/lettering/typeface.h"

/* Between neighbouring centre lines, and from the outermost to the edge of its ink. */
#define LETTER_GAP 5.0F
#define LINE_MARGIN 3.5F

/* One drawing. x counts along the whole text, as if it were never broken into lines. */
typedef struct {
    const Glyph *glyph; /* has a path */
    float x, y;
    bool ends_paragraph; /* a space that was a newline */
} Piece;

typedef struct {
    Piece *pieces;
    int count;
} Layout;

/* The pieces from first up to end. */
typedef struct {
    int first, end;
} Span;

/* Empty when out of memory. */
Layout layout_text(const Typeface *typeface, const char *text);
void layout_free(Layout *layout);

bool piece_is_blank(const Piece *piece);
float layout_width(const Layout *layout, Span span);

/* Cuts a text that is too wide, and ends it with an ellipsis. */
void layout_shorten(Layout *layout, const Typeface *typeface, float max_width);

/* The line that starts at *next, which moves on to the line after. Lines break at spaces, after
 * hyphens, or within a word that fits no line. A max_width of 0 breaks only at newlines. */
Span layout_next_line(const Layout *layout, int *next, float max_width);
