/* An achievement's icon on its rosette. */
#pragma once
#include "pecking/view/painter.h"

/* At scale 1 it is 40 units across. Until it is earned it is a shadow, with a padlock. */
void rosette_draw(const Painter *painter, const char *achievement, Vec2 centre, float scale,
                  bool earned);
