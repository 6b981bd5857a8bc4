/* The map screen's insides. Its menu has an entry for each level that is unlocked, in order. */
#pragma once
#include "app/game.h"
#include "pecking/view/world_map.h"

typedef struct {
    Screen screen;
    WorldMap *picture;
} MapScreen;
