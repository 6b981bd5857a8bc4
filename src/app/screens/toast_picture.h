/* The toast that is showing: an achievement, or news of a file. */
#pragma once
#include "app/shell/toasts.h"
#include "pecking/view/painter.h"

/* In screen space, over everything. It slides in from the right, to beyond the margin. */
void toasts_draw(const Toasts *toasts, const Painter *painter, float right_margin);
