/* The shipped levels in playing order, from levels/campaign.json. */
#pragma once
#include "pecking/formats/problems.h"

typedef struct {
    char *name;
    char **levels; /* paths as written, relative to the campaign file's folder */
    int32_t level_count;
} CampaignWorld;

/* There is at least one world, and each has at least one level. */
typedef struct {
    CampaignWorld *worlds;
    int32_t world_count;
} Campaign;

/* NULL exactly when an error was added. The levels themselves are not opened. */
Campaign *campaign_read(const char *path, Problems *problems);
/* The same from memory, where text[size] is NUL. */
Campaign *campaign_parse(const char *text, size_t size, Problems *problems);
void campaign_destroy(Campaign *campaign);
