/* One level's card: its number, name and goal, a picture of its flock, and the best results. */
#pragma once
#include "app/course.h"
#include "pecking/view/painter.h"

#define CARD_WIDTH 190.0F
#define CARD_HEIGHT 122.0F

typedef struct {
    const Course *course;
    int index; /* in the campaign */
    Box box;
    float glow; /* 1 when selected, which sets its hens running; else 0 */
} LevelCard;

void level_card_draw(const Painter *painter, LevelCard card, float seconds);
