/* Checks where a replay is to go, before the play or search that makes it. */
#pragma once
#include <stdbool.h>

/* Whether the path can be written and holds nothing but a replay. If not, it prints why. */
bool can_record_to(const char *path);
