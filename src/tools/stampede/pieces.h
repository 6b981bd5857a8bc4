/* The set pieces. Each starts and ends on flat ground that a runner has landed on, and adds the
 * moves that pass it. Where it forks only the high road has a heap, so one run can wake them all.
 */
#pragma once
#include "tools/stampede/land.h"

/* On foot, by one way. */
void piece_hill(Land *land);
void piece_downhill(Land *land);
void piece_brooks(Land *land);
void piece_stepping_stones(Land *land);
void piece_rotten_bridge(Land *land);
void piece_spring_cliffs(Land *land);
void piece_lures(Land *land);

/* On foot, with a high road. */
void piece_plank_road(Land *land);
void piece_sky_islands(Land *land);
void piece_crumbling_road(Land *land);
void piece_lookout(Land *land);

/* For a form. */
void piece_tower_cliff(Land *land);
void piece_tower_roost(Land *land);
void piece_bridge_gorge(Land *land);
void piece_fox_alley(Land *land);
void piece_ball_lake(Land *land);
void piece_kite_flight(Land *land);
void piece_ramparts(Land *land);
void piece_thorn_field(Land *land);
