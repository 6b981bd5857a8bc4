/* What is drawn around a foe to tell his mood: the warning, a dive's line, stars, sweat, a hen. */
#pragma once
#include "view/foes/foe.h"

void marks_draw_behind(const FoeKit *kit, const World *world, const Foe *foe, const FoeLook *look);
void marks_draw_in_front(const FoeKit *kit, const Foe *foe, const FoeLook *look);
/* A hen who has struggled in a grip for so many ticks. */
void marks_draw_captive(const FoeKit *kit, MemberId hen, float ticks, Placement grip);
