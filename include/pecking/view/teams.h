/* How a brawl's teams and players are told apart. Each has a shape as well as a colour. */
#pragma once
#include "pecking/view/figures.h"
#include "pecking/view/text.h"

/* "Suns" for team 0, whose shapes are round, and "Moons" for team 1, whose shapes are pointed. */
const char *team_name(int32_t team);
/* Light enough to be read on ink. */
SDL_Color team_colour(int32_t team);
/* Its darker companion. */
SDL_Color team_trim(int32_t team);

/* By its centre, and about 20 units across at scale 1. It is as crisp as the figures are. */
void team_draw_emblem(const Figures *figures, int32_t team, Placement placement);

/* The pose in the team's headgear and plumage, for figures_draw_hen or paint_hen. With a pose such
 * as hen_pose_idle(hen, seconds), she has the same shade of it as in the arena. */
HenPose in_team_dress(HenPose pose, int32_t team);

/* Players count from 0, and are shown from 1. */
SDL_Color player_colour(int32_t player);
/* The player's shape, colour and number, by its centre. At scale 1 it is about 20 units across, and
 * points at a place PLAYER_BADGE_TIP below. It takes only the alpha of the tint, and stays upright.
 */
void player_draw_badge(const Figures *figures, Font *font, int32_t player, Placement placement);
#define PLAYER_BADGE_TIP 11.0F
