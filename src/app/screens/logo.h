/* The game's name in large letters, with hens perched on them. */
#pragma once
#include "pecking/view/painter.h"

/* The letters drop in during the first second, and then bob. */
void logo_draw(const Painter *painter, Vec2 centre, float seconds);
