/* The thin marks that the editor draws over a level, in screen units. */
#pragma once
#include "pecking/view/painter.h"

void stroke_outline(Canvas *canvas, Box box, float width, SDL_Color colour);
/* The same with a rim of ink, to show on sky and soil alike. */
void stroke_frame(Canvas *canvas, Box box, SDL_Color colour);
/* An inked disc. */
void stroke_bead(Canvas *canvas, Vec2 centre, float radius, SDL_Color colour);
/* Beads from one end to an arrowhead at the other. Only those in `seen` cost anything. */
void stroke_arrow(Canvas *canvas, Vec2 from, Vec2 to, Box seen, SDL_Color colour);
/* A few words on a pill. */
void stroke_tag(const Painter *painter, const char *text, Vec2 centre, SDL_Color colour);
