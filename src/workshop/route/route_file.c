#include "workshop/route/route_file.h"
#include "pecking/formats/words.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char separators[] = " ,\t\r\n";

enum { LONGEST_WAIT = 60 * TICKS_PER_SECOND };

static int32_t read_number(RouteStep *step, const char *what, int32_t highest) {
    const char *word = strtok(NULL, separators);
    char *end = NULL;
    long number = word ? strtol(word, &end, 10) : -1;
    if (word && *end == '\0' && number >= 0 && number <= highest) {
        return (int32_t)number;
    }
    if (!step->error[0]) {
        snprintf(step->error, sizeof step->error, "expected %s from 0 to %d", what, (int)highest);
    }
    return 0;
}

static Cell read_cell(RouteStep *step, const Level *level) {
    Cell cell;
    cell.column = read_number(step, "a column", level->width - 1);
    cell.row = read_number(step, "a row", level->height - 1);
    if (!step->error[0] && level_tile(level, cell.column, cell.row) == TILE_SOLID) {
        snprintf(step->error, sizeof step->error, "cell %d %d is solid", (int)cell.column,
                 (int)cell.row);
    }
    return cell;
}

static void add_cell(RouteStep *step, const Level *level) {
    Waypoint *waypoint = &step->waypoint;
    step->kind = STEP_WAYPOINT;
    if (waypoint->cell_count == WAYPOINT_MAX_CELLS) {
        snprintf(step->error, sizeof step->error, "a line holds at most %d cells",
                 WAYPOINT_MAX_CELLS);
    } else {
        waypoint->cells[waypoint->cell_count++] = read_cell(step, level);
    }
}

static void read_word(RouteStep *step, const char *word, const Level *level) {
    size_t length = strlen(word);
    Waypoint *waypoint = &step->waypoint;
    bool is_win = word_is(word, length, "win");
    bool has_cell = step->kind == STEP_WAYPOINT;
    bool is_first = step->kind == STEP_NOTHING;
    if ((is_first || has_cell) &&
        (is_win || word_is(word, length, "to") || word_is(word, length, "via"))) {
        waypoint->wins = is_win;
        add_cell(step, level);
    } else if (has_cell && word_is(word, length, "partner")) {
        waypoint->has_partner = true;
        waypoint->partner = read_cell(step, level);
    } else if (has_cell && word_is(word, length, "hens")) {
        waypoint->hens = read_number(step, "a number of hens", LEVEL_MAX_HENS);
    } else if (has_cell && word_is(word, length, "losing")) {
        waypoint->losses = read_number(step, "a number of hens", LEVEL_MAX_HENS);
    } else if (is_first && word_is(word, length, "wait")) {
        step->kind = STEP_WAIT;
        step->wait_ticks = read_number(step, "a number of ticks", LONGEST_WAIT);
    } else if (is_first && word_is(word, length, "switch")) {
        step->kind = STEP_SWITCH;
    } else {
        snprintf(step->error, sizeof step->error, "did not expect %s here",
                 quoted(word, length).text);
    }
}

RouteStep route_parse_line(char *line, const Level *level) {
    RouteStep step = {.kind = STEP_NOTHING};
    line[strcspn(line, "#")] = '\0';
    for (const char *word = strtok(line, separators); word && !step.error[0];
         word = strtok(NULL, separators)) {
        read_word(&step, word, level);
    }
    return step;
}
