#include "pecking/formats/campaign.h"
#include "formats/json/field.h"
#include "pecking/formats/file.h"
#include <stdlib.h>

static void *allocate_at_least_one(const Field *list, size_t item_size) {
    if (cJSON_IsArray(list->json) && !list->json->child) {
        field_error(list, "the list is empty");
        return NULL;
    }
    return field_allocate_items(list, item_size);
}

static void read_world_name(const Field *field, void *world) {
    ((CampaignWorld *)world)->name = field_copy_text(field);
}

static void read_levels(const Field *list, void *target) {
    CampaignWorld *world = target;
    world->levels = allocate_at_least_one(list, sizeof *world->levels);
    if (!world->levels) {
        return;
    }
    for (Field item = field_first(list); item.json; field_advance(&item)) {
        world->levels[world->level_count++] = field_copy_text(&item);
    }
}

static void read_worlds(const Field *list, void *target) {
    static const Key keys[] = {
        {"name", read_world_name, REQUIRED_KEY}, {"levels", read_levels, REQUIRED_KEY}, {0}};
    Campaign *campaign = target;
    campaign->worlds = allocate_at_least_one(list, sizeof *campaign->worlds);
    if (!campaign->worlds) {
        return;
    }
    for (Field item = field_first(list); item.json; field_advance(&item)) {
        field_read_keys(&item, keys, &campaign->worlds[campaign->world_count++]);
    }
}

Campaign *campaign_parse(const char *text, size_t size, Problems *problems) {
    static const Key keys[] = {
        {"format", NULL, OPTIONAL_KEY}, {"worlds", read_worlds, REQUIRED_KEY}, {0}};
    static const Format format = {.keys = keys};
    Campaign *campaign = calloc(1, sizeof *campaign);
    if (!json_read(text, size, &format, campaign, problems)) {
        campaign_destroy(campaign);
        return NULL;
    }
    return campaign;
}

Campaign *campaign_read(const char *path, Problems *problems) {
    size_t size = 0;
    char *text = file_read(path, &size, problems);
    Campaign *campaign = text ? campaign_parse(text, size, problems) : NULL;
    free(text);
    return campaign;
}

void campaign_destroy(Campaign *campaign) {
    if (!campaign) {
        return;
    }
    for (int32_t w = 0; w < campaign->world_count; w++) {
        CampaignWorld *world = &campaign->worlds[w];
        for (int32_t i = 0; i < world->level_count; i++) {
            free(world->levels[i]);
        }
        free(world->levels);
        free(world->name);
    }
    free(campaign->worlds);
    free(campaign);
}
