/* Small pictures of tiles, entities and tools, made from the game's own sprites. */
#pragma once
#include "pecking/view/painter.h"

/* Each fills a square of about 16 units times the scale. */
void picture_of_tile(const Painter *painter, Tile tile, Vec2 centre, float scale);
void picture_of_entity(const Painter *painter, EntityType type, Vec2 centre, float scale);
void picture_of_team(const Painter *painter, int32_t team, Vec2 centre, float scale);
/* "editor/brush" is assets/sprites/editor/brush.svg. */
void picture_of_sprite(const Painter *painter, const char *name, Placement placement);
