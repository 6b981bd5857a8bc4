#include "app/solve/journey.h"
#include "pecking/formats/file.h"
#include "pecking/sim/observe.h"
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

bool journey_fail(const Journey *journey, const char *format, ...) {
    fflush(stdout);
    if (journey->line > 0) {
        fprintf(stderr, "%s:%d: ", journey->path, journey->line);
    } else {
        fprintf(stderr, "%s: ", journey->path);
    }
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    return false;
}

bool journey_open(Journey *journey, const Level *level) {
    journey->recorded = world_create(level, DEFAULT_SEED);
    journey->searched = world_create(level, DEFAULT_SEED);
    if (!journey->recorded || !journey->searched) {
        return journey_fail(journey, "out of memory");
    }
    journey->recorder = recorder_start(journey->recorded);
    return true;
}

void journey_close(Journey *journey) {
    recorder_release(&journey->recorder);
    world_destroy(journey->recorded);
    world_destroy(journey->searched);
}

static void log_step(const Journey *journey) {
    WorldInfo info = world_info(journey->recorded);
    FlockInfo focus = flock_info_of(journey->recorded, info.focus);
    fprintf(journey->log,
            "line %d: tick %d, %s in cell %d %d, %d awake, %d leading, %d lost, %d owlets, %d corn "
            "(%d states)\n",
            journey->line, (int)info.tick, form_name(focus.form), (int)cell_of(focus.base.x),
            (int)cell_of(focus.base.y - 1), (int)info.members_count, (int)info.leaders,
            (int)info.freed, (int)info.owlets, (int)info.corn, (int)journey->states);
}

static bool take_line(Journey *journey, char *line, bool only_read) {
    RouteStep step = route_parse_line(line, world_level(journey->recorded));
    if (step.error[0]) {
        return journey_fail(journey, "%s", step.error);
    }
    if (only_read || step.kind == STEP_NOTHING) {
        return true;
    }
    if (!journey_take_step(journey, &step)) {
        return false;
    }
    if (journey->perfect && world_info(journey->recorded).freed > 0) {
        return journey_fail(journey, "this step loses a hen, and --perfect needs them all");
    }
    if (journey->log) {
        log_step(journey);
    }
    return true;
}

/* Cuts the text up as it reads. */
static bool take_lines(Journey *journey, char *text, bool only_read) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    text += strncmp(text, byte_order_mark, 3) == 0 ? 3 : 0;
    journey->line = 0;
    for (char *line = text, *next = NULL; *line; line = next) {
        char *end = line + strcspn(line, "\n");
        next = *end ? end + 1 : end;
        *end = '\0';
        journey->line++;
        if (!take_line(journey, line, only_read)) {
            return false;
        }
    }
    return true;
}

/* It is read through first, so that a slip in the last line does not wait for the search. */
bool journey_follow_route(Journey *journey) {
    Problems problems = {0};
    size_t size = 0;
    char *text = file_read(journey->path, &size, &problems);
    problems_print(&problems, journey->path, stderr);
    if (!text) {
        return false;
    }
    char *copy = malloc(size + 1);
    bool done = false;
    if (!copy) {
        journey_fail(journey, "out of memory");
    } else if (strlen(text) != size) {
        journey_fail(journey, "is not text in UTF-8");
    } else {
        done = take_lines(journey, memcpy(copy, text, size + 1), true) &&
               take_lines(journey, text, false);
    }
    free(copy);
    free(text);
    return done;
}
