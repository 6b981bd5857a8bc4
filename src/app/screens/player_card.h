/* A place on the set-up screen: a player with her team and keys, or the ways to join. */
#pragma once
#include "app/input/party.h"
#include "pecking/view/painter.h"

#define PLAYER_CARD_HEIGHT 64.0F

/* It joins, changes team and leaves. Every device has one, and no menu uses it. */
enum { JOIN_CONTROL = BUTTON_TOWER };

typedef struct {
    const Party *party;
    int32_t player; /* from the party's count on, the place is empty */
    Grip spare;     /* the devices that could join */
    Box box;
    float glow;          /* 1 when selected */
    float since_changed; /* in seconds */
    const Bindings *bindings;
} PlayerCard;

void player_card_draw(const Painter *painter, PlayerCard card, float seconds);
