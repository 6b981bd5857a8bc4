/* The toast that is showing: an achievement, or news of a file. */
#pragma once
#include "app/shell/toasts.h"
#include "pecking/view/painter.h"

/* In screen space, over everything. */
void toasts_draw(const Toasts *toasts, const Painter *painter);
