/* The player's own levels: the .json files in a folder of SDL's preferences. */
#pragma once
#include "pecking/sim/level.h"

enum { THUMBNAIL_WIDTH = 48, THUMBNAIL_HEIGHT = 18 };

typedef struct {
    char *path;
    const char *file; /* the end of the path */
    /* A level is read only once it is looked at. */
    bool read, playable;
    char name[96];   /* its own, else its file's */
    char about[400]; /* its size and hens, or its first error */
    uint8_t thumbnail[THUMBNAIL_HEIGHT]
                     [THUMBNAIL_WIDTH]; /* Tiles, round its first leader or team */
} OwnLevel;

typedef struct {
    char *folder;    /* ends in a separator */
    OwnLevel *items; /* by file name */
    int count;
} Shelf;

/* Starts from zeroed memory. False on failure, with the cause in SDL_GetError; close it even so. */
bool shelf_open(Shelf *shelf);
/* The same for the levels of any folder. */
bool shelf_open_at(Shelf *shelf, const char *folder);
void shelf_close(Shelf *shelf);

/* Fills in the rest of it, unless that is done. */
void own_level_read(OwnLevel *own);
