/* Who a level of each mode must have in it, and who it may not. */
#include "formats/level/parts.h"
#include "pecking/sim/input.h"

static void check_hen_limit(const Field *list, const Level *level) {
    int64_t hens = 0;
    for (int32_t i = 0; i < level->entity_count; i++) {
        hens += entity_hen_count(&level->entities[i]);
    }
    bool brawl = level->mode == MODE_BRAWL;
    int32_t limit = brawl ? BRAWL_MAX_HENS : LEVEL_MAX_HENS;
    if (hens > limit) {
        field_error(list, "%s hens is more than the limit of %s%s", grouped(hens).text,
                    grouped(limit).text, brawl ? " in a brawl" : "");
    }
}

static void refuse_other_modes_hens(const Field *list, const Level *level) {
    for (Field item = field_first(list); item.json; field_advance(&item)) {
        const Entity *entity = &level->entities[item.index];
        if (entity_hen_count(entity) == 0 || entity_type_suits(entity->type, level->mode)) {
            continue;
        }
        if (level->mode == MODE_BRAWL) {
            field_error(&item, "a brawl has no \"%s\"; all its hens come from \"team\" entities",
                        entity_type_name(entity->type));
        } else {
            field_error(&item, "only a brawl has teams; set \"mode\" to \"brawl\", or remove it");
        }
    }
}

static void check_player_limit(const Field *list, const Level *level) {
    int32_t players = 0;
    for (Field item = field_first(list); item.json; field_advance(&item)) {
        if (level->entities[item.index].player && ++players > MAX_PLAYERS) {
            Field player = field_member(&item, "player");
            field_error(&player, "more players than the limit of %d", MAX_PLAYERS);
        }
    }
}

static bool has_team(const Level *level, int32_t team) {
    for (int32_t i = 0; i < level->entity_count; i++) {
        if (level->entities[i].type == ENTITY_TEAM && level->entities[i].team == team) {
            return true;
        }
    }
    return false;
}

/* One whose number was refused may be the team that is missing. */
static bool teams_are_known(const Field *list, const Level *level) {
    for (Field item = field_first(list); item.json; field_advance(&item)) {
        const Entity *entity = &level->entities[item.index];
        Field team = entity_member(&item, entity->type, "team");
        if (team.json && cJSON_GetNumberValue(team.json) != entity->team) {
            return false;
        }
    }
    return true;
}

static void require_teams(const Field *list, const Level *level) {
    for (int32_t team = 0; team < TEAM_COUNT; team++) {
        if (!has_team(level, team)) {
            field_error(list,
                        "a brawl needs two teams, and there is no team %d; add {\"type\": "
                        "\"team\", \"team\": %d, \"x\": ..., \"y\": ...}",
                        team, team);
        }
    }
}

/* With teams in it, what it lacks is its mode, and that has been said. */
static void require_leader(const Field *list, const Level *level) {
    if (level_count_entities(level, ENTITY_LEADER) + level_count_entities(level, ENTITY_TEAM) ==
        0) {
        field_error(list, "there is no leader; add {\"type\": \"leader\", \"x\": ..., \"y\": ...}");
    }
}

/* A misspelt mode has its error, and who belongs cannot be told until it is mended. */
static bool mode_is_known(const Field *file) {
    Field mode = field_member(file, "mode");
    const char *name = cJSON_GetStringValue(mode.json);
    Names modes = property_choices(property_named(level_settings, "mode"));
    return !mode.json || (name && names_find(modes, name, strlen(name)) != NO_NAME);
}

void check_cast(const Field *list, const Level *level, bool all_known) {
    check_hen_limit(list, level);
    if (!mode_is_known(list->parent)) {
        return;
    }
    refuse_other_modes_hens(list, level);
    check_player_limit(list, level);
    if (all_known && level->mode == MODE_RESCUE) {
        require_leader(list, level);
    } else if (all_known && teams_are_known(list, level)) {
        require_teams(list, level);
    }
}
