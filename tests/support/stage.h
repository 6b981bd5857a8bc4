/* Steps that the tests of forms and devices share. */
#pragma once
#include "pecking/sim/surroundings.h"
#include "support/check.h"
#include "support/sketch.h"
#include "support/watch.h"

/* The row that hens stand in on a meadow. */
enum { GROUND = MEADOW_FLOOR - 1 };

/* Presses a form's button, and waits until it is built. */
void stage_form(Watch *watch, Form form);
/* Holds a direction until the focus leader is at or past the middle of a column. */
void stage_run_to(Watch *watch, int32_t column);
/* Goes to the middle of a column in small steps, and stops there. */
void stage_stand_at(Watch *watch, int32_t column);

/* A meadow with a bottomless gap in these columns. */
Level *meadow_with_gap(int32_t followers, int32_t left, int32_t right);

/* Nobody has been lost or left asleep, and all are with the one leader. */
void assert_flock_is_complete(const Watch *watch);
