/* The little scene that pictures a level: its motif, its weather, and an hour of the day. */
#pragma once
#include "app/play/course.h"
#include "pecking/view/painter.h"

#define PICTURE_WIDTH 176.0F
#define PICTURE_HEIGHT 54.0F

typedef struct {
    const Course *course; /* it must have a level */
    int index;            /* in the campaign */
    bool won;
    float glow; /* from 0 to 1, which sets its hens running */
} LevelCard;

void card_picture_draw(const Painter *painter, LevelCard card, Box frame, float seconds);
