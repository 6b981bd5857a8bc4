/* Chooses which hens of each flock are shown, and gives them their roles or seats. */
#pragma once
#include "view/actors/cast.h"

/* Adds the followers and then the leaders to those shown in this beat. */
void flocks_show(Cast *cast);
