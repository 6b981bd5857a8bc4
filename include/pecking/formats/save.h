/* Save format 1, as docs/saves.md describes it: one slot's way through the campaign. */
#pragma once
#include "pecking/formats/kept_file.h"

typedef enum { MEDAL_HENS, MEDAL_OWLETS, MEDAL_CORN, MEDAL_PAR, MEDAL_COUNT } Medal;
/* Bit 1 << Medal is set for each. */
typedef uint32_t Medals;

/* A level that has been won. */
typedef struct {
    char *path;                        /* as the campaign file has it */
    int32_t hens, owlets, corn, ticks; /* each the best of any run */
    Medals medals;
    Medals assisted_medals; /* of those, the ones that no run has earned without an assist */
    bool assisted;          /* no run has won without one */
} SavedLevel;

typedef struct {
    SavedLevel *levels;
    int32_t level_count;
    char *at; /* the path of the level where the player last stood, or NULL */
    int32_t seconds_played;
    bool opening_seen, ending_seen;
} Save;

/* Its content is a Save. */
extern const KeptFormat save_format;

/* Empty. NULL when out of memory. */
Save *save_create(void);
void save_destroy(Save *save);

/* NULL when the level has not been won. */
SavedLevel *save_find(const Save *save, const char *path);
/* A zeroed entry, which moves the others. NULL when out of memory. */
SavedLevel *save_add(Save *save, const char *path);
/* False when out of memory. */
bool save_stand_at(Save *save, const char *path);
