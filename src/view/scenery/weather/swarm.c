#include "view/scenery/weather/parts.h"

void swarm_draw(const Outlook *outlook, Swarm swarm, SpeckPainter *painter) {
    Vec2 screen = canvas_size(outlook->elements->canvas);
    int32_t left = (int32_t)floorf((-swarm.slid.x - swarm.margin) / swarm.spacing.x);
    int32_t top = (int32_t)floorf((-swarm.slid.y - swarm.margin) / swarm.spacing.y);
    int32_t right = (int32_t)floorf((screen.x - swarm.slid.x + swarm.margin) / swarm.spacing.x);
    int32_t bottom = (int32_t)floorf((screen.y - swarm.slid.y + swarm.margin) / swarm.spacing.y);
    for (int32_t row = top; row <= bottom; row++) {
        for (int32_t column = left; column <= right; column++) {
            Dice dice = dice_for(swarm.salt, column, row);
            Vec2 at = swarm.slid;
            at.x += ((float)column + dice_between(&dice, 0, 1)) * swarm.spacing.x;
            at.y += ((float)row + dice_between(&dice, 0, 1)) * swarm.spacing.y;
            painter(outlook, at, &dice);
        }
    }
}
