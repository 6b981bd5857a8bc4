/* What the opening's three shots share. */
#pragma once
#include "view/story/players.h"

enum { FARM_HENS = 21 };
#define HAYSTACK_TOP ((Vec2){-112, -27})
#define COOP_X 30.0F

void play_yard(const Stage *stage, unsigned lit, float night, float shaken);
/* The one who is left, because she sleeps through anything. */
void play_heroine_asleep(const Stage *stage, float squash, float t);

/* Where a hen's feet are in the net, which is placed like its sprite. */
Placement in_net(Placement net, int32_t nth, float t);
Vec2 knot_of(Placement net);
