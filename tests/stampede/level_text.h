/* A generated stage as a level's file, for the loader to judge. */
#pragma once
#include "pecking/sim/level.h"
#include <stdio.h>

void print_level(FILE *out, const Level *level);
