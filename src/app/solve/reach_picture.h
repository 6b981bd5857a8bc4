/* The picture of a search that failed: the level, lit where a leader has been. */
#pragma once
#include "pecking/tools/solver.h"

/* False with the cause in SDL_GetError. */
bool reach_picture_save(const Level *level, const Solver *solver, Cell nearest, const char *path);
