/* A level's four medals. Each has its own outline and emblem, so colour is never the only cue. */
#pragma once
#include "pecking/view/painter.h"

/* `icon` is ICON_HEN, ICON_OWLET, ICON_CORN or ICON_CLOCK. At scale 1 it is 28 units across.
 * One that is not won is a smaller, dark socket. */
void paint_medal(const Painter *painter, Icon icon, Vec2 centre, float scale, bool won);
