/* The card that shows one save slot. */
#pragma once
#include "app/progress/progress.h"
#include "pecking/view/painter.h"

#define SLOT_CARD_WIDTH 190.0F
#define SLOT_CARD_HEIGHT 216.0F

typedef struct {
    const Progress *progress;
    int slot;
    Box box;
    float glow; /* 1 while it is selected */
} SlotCard;

void slot_card_draw(const Painter *painter, SlotCard card, float seconds);

/* "47 min", "2 h 05 min" */
Caption caption_time_played(int32_t seconds);
