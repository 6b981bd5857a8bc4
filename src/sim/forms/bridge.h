#pragma once
#include "sim/state.h"

static inline Point span_point(const Span *span, int32_t distance) {
    return (Point){span->anchor.x + span->direction * distance, span->anchor.y};
}
