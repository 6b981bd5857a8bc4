/* Who belongs to whom: a leader's sign, and the badge and antenna of each of her followers. */
#pragma once
#include "view/brawl/troupe.h"

/* Call once everyone has moved. */
void signs_tick(Troupe *troupe);

/* 0 for a hen with no followers, whose sign is furled. */
float sign_size_for(int32_t followers);
Vec2 sign_centre(const Brawler *leader, float blend);

/* The pole goes behind her, and the board in front of any crowd. */
void sign_draw_pole(const Brawler *leader, const Moment *moment);
void sign_draw_board(const Brawler *leader, const Moment *moment);
/* Goes in front of her. */
void badge_draw(const Brawler *follower, const Moment *moment);
