#include "level_text.h"
#include "pecking/formats/level_file.h"
#include "pecking/sim/observe.h"

static void print_settings(FILE *out, const Level *level) {
    static const char *const themes[] = {"farm", "orchard", "forest", "factory"};
    static const char *const weathers[] = {"clear", "wind", "rain", "fog", "storm"};
    fprintf(out, "\"name\": \"%s\", \"theme\": \"%s\", \"weather\": \"%s\", ", level->name,
            themes[level->theme], weathers[level->weather]);
    if (level->weather == WEATHER_WIND || level->weather == WEATHER_STORM) {
        fprintf(out, "\"wind\": %g, ", (double)level->wind / FACTOR_ONE);
    }
    fprintf(out, "\"goal\": {\"hens\": %d}, \"forms\": [", level->goal_hens);
    const char *comma = "";
    for (Form form = FORM_TOWER; (int)form < FORM_COUNT; form++) {
        if (level->forms >> form & 1) {
            fprintf(out, "%s\"%s\"", comma, form_name(form));
            comma = ", ";
        }
    }
    fputs("],\n", out);
}

static void print_entity(FILE *out, const Entity *entity) {
    fprintf(out, "{\"type\": \"%s\", \"x\": %d, \"y\": %d", entity_type_name(entity->type),
            entity->x, entity->y);
    if (entity->type == ENTITY_LEADER || entity->type == ENTITY_HEN) {
        fprintf(out, ", \"%s\": %d", entity->type == ENTITY_HEN ? "count" : "followers",
                entity->count);
    } else if (entity->type == ENTITY_FAN) {
        fprintf(out, ", \"height\": %d", entity->size);
    } else if (entity->text) {
        fprintf(out, ", \"text\": \"%s\"", entity->text);
    }
    fputc('}', out);
}

void print_level(FILE *out, const Level *level) {
    fputc('{', out);
    print_settings(out, level);
    for (int32_t row = 0; row < level->height; row++) {
        fputs(row ? "\",\n\"" : "\"tiles\": [\n\"", out);
        for (int32_t column = 0; column < level->width; column++) {
            fputc(".#=^~o%@*"[level_tile(level, column, row)], out);
        }
    }
    for (int32_t i = 0; i < level->entity_count; i++) {
        fputs(i ? ",\n" : "\"],\n\"entities\": [\n", out);
        print_entity(out, &level->entities[i]);
    }
    fputs("]}\n", out);
}
