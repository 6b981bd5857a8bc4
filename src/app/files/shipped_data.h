/* Where assets/ and levels/ are. They are found from the program's own place, with links followed,
 * so an installed game can be moved: beside it, or else in the share/ of its prefix. */
#pragma once

/* The path of one, such as "levels/campaign.json", for SDL_free.
 * NULL when the data is in neither place, with the cause in SDL_GetError. */
char *shipped_path(const char *name);
