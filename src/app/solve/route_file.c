#include "app/solve/route_file.h"
#include "pecking/formats/replay.h"
#include "pecking/sim/observe.h"
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_HOLD = 60 * TICKS_PER_SECOND };

typedef struct {
    const Level *level;
    char *word; /* the next one; empty at the line's end */
    char *rest;
    RouteStep step;
} Parser;

typedef struct {
    const char *name;
    void (*read)(Parser *parser);
} Clause;

/* Only the first is kept. */
__attribute__((format(printf, 2, 3))) static void complain(Parser *parser, const char *format,
                                                           ...) {
    if (!parser->step.error[0]) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(parser->step.error, sizeof parser->step.error, format, arguments);
        va_end(arguments);
    }
}

static void advance(Parser *parser) {
    static const char separators[] = " ,\t\r\n";
    parser->word = parser->rest + strspn(parser->rest, separators);
    char *end = parser->word + strcspn(parser->word, separators);
    parser->rest = *end ? end + 1 : end;
    *end = '\0';
}

static int take_name(Parser *parser, Names names) {
    size_t length = strlen(parser->word);
    int row = names_find(names, parser->word, length);
    if (row == NO_NAME && length == 0) {
        complain(parser, "%s", names_hint(names, "", 0).text);
    } else if (row == NO_NAME) {
        complain(parser, "did not expect %s here; %s", quoted(parser->word, length).text,
                 names_hint(names, parser->word, length).text);
    }
    advance(parser);
    return row;
}

static int32_t take_number(Parser *parser, const char *what, int32_t highest) {
    char *end = NULL;
    long long number = strtoll(parser->word, &end, 10);
    if (end == parser->word || *end || number < 0 || number > highest) {
        complain(parser, "expected %s from 0 to %d", what, (int)highest);
        number = 0;
    }
    advance(parser);
    return (int32_t)number;
}

static uint16_t take_buttons(Parser *parser, uint16_t allowed) {
    uint16_t buttons = 0;
    for (uint16_t button;
         (button = replay_button_named(parser->word, strlen(parser->word)) & allowed);
         advance(parser)) {
        buttons |= button;
    }
    return buttons;
}

static Cell take_any_cell(Parser *parser) {
    Cell cell;
    cell.column = take_number(parser, "a column", parser->level->width - 1);
    cell.row = take_number(parser, "a row", parser->level->height - 1);
    return cell;
}

static Cell take_cell(Parser *parser) {
    Cell cell = take_any_cell(parser);
    if (level_tile(parser->level, cell.column, cell.row) == TILE_SOLID) {
        complain(parser, "cell %d %d is solid", (int)cell.column, (int)cell.row);
    }
    return cell;
}

/* Legs. The word before the last cell says how the leg ends. */

static void add_cell(Parser *parser, Arrival arrival, bool wins) {
    Waypoint *waypoint = &parser->step.waypoint;
    parser->step.kind = STEP_WAYPOINT;
    waypoint->arrival = arrival;
    waypoint->wins = wins;
    if (waypoint->cell_count == WAYPOINT_MAX_CELLS) {
        complain(parser, "a line holds at most %d cells", WAYPOINT_MAX_CELLS);
    } else {
        waypoint->cells[waypoint->cell_count++] = take_cell(parser);
    }
}

static void read_to(Parser *parser) {
    add_cell(parser, ARRIVAL_SAFE, false);
}

static void read_stand(Parser *parser) {
    add_cell(parser, ARRIVAL_AT_REST, false);
}

static void read_pass(Parser *parser) {
    add_cell(parser, ARRIVAL_PASSING, false);
}

static void read_win(Parser *parser) {
    add_cell(parser, ARRIVAL_SAFE, true);
}

static void read_partner(Parser *parser) {
    parser->step.waypoint.has_partner = true;
    parser->step.waypoint.partner = take_cell(parser);
}

static void read_hens(Parser *parser) {
    parser->step.waypoint.hens = take_number(parser, "a number of hens", LEVEL_MAX_HENS);
}

static void read_losing(Parser *parser) {
    parser->step.waypoint.losses = take_number(parser, "a number of hens", LEVEL_MAX_HENS);
}

/* Steps that need no search */

static void read_wait(Parser *parser) {
    parser->step.kind = STEP_HOLD;
    parser->step.amount = take_number(parser, "a number of ticks", LONGEST_HOLD);
}

static void read_hold(Parser *parser) {
    parser->step.kind = STEP_HOLD;
    /* The search's world does not keep the checkpoints that retry needs. */
    parser->step.buttons = take_buttons(parser, (uint16_t)~BUTTON_RETRY);
    parser->step.amount =
        take_number(parser, "buttons other than retry, then a number of ticks", LONGEST_HOLD);
}

static void read_switch(Parser *parser) {
    parser->step.kind = STEP_SWITCH;
}

static void read_form(Parser *parser) {
    const char *names[FORM_COUNT + 1] = {NULL};
    for (int form = 0; form < FORM_COUNT; form++) {
        names[form] = form_name((Form)form);
    }
    int row = take_name(parser, (Names){names, sizeof *names});
    if (row > FORM_LINE && !(parser->level->forms >> row & 1)) {
        complain(parser, "the level's forms do not allow the %s", names[row]);
    }
    parser->step.kind = STEP_FORM;
    parser->step.form = row == NO_NAME ? FORM_LINE : (Form)row;
    parser->step.buttons = take_buttons(parser, BUTTON_LEFT | BUTTON_RIGHT);
}

static void read_drop(Parser *parser) {
    parser->step.kind = STEP_DROP;
    parser->step.amount =
        *parser->word ? take_number(parser, "a number of hens", LEVEL_MAX_HENS) : 1;
}

static void read_peck(Parser *parser) {
    parser->step.kind = STEP_PECK;
}

static void read_fight(Parser *parser) {
    parser->step.kind = STEP_FIGHT;
}

static void read_drive(Parser *parser) {
    parser->step.kind = STEP_DRIVE;
    parser->step.cell = take_any_cell(parser);
}

static void read_margin(Parser *parser) {
    static const char *const names[] = {
        [MARGIN_NONE] = "none", [MARGIN_REACH] = "reach", [MARGIN_TIMING] = "timing", NULL};
    int row = take_name(parser, (Names){names, sizeof *names});
    parser->step.kind = STEP_MARGIN;
    parser->step.waypoint.margin = row == NO_NAME ? MARGIN_NONE : (Margin)row;
}

static const Clause steps[] = {
    {"to", read_to},         {"stand", read_stand},   {"pass", read_pass},
    {"win", read_win},       {"via", read_to},        {"wait", read_wait},
    {"hold", read_hold},     {"switch", read_switch}, {"form", read_form},
    {"drop", read_drop},     {"peck", read_peck},     {"drive", read_drive},
    {"margin", read_margin}, {"fight", read_fight},   {0},
};

static const Clause after_a_cell[] = {
    {"to", read_to},     {"stand", read_stand},   {"pass", read_pass},
    {"win", read_win},   {"via", read_to},        {"partner", read_partner},
    {"hens", read_hens}, {"losing", read_losing}, {0},
};

RouteStep route_parse_line(char *line, const Level *level) {
    line[strcspn(line, "#")] = '\0';
    Parser parser = {.level = level, .rest = line};
    advance(&parser);
    for (const Clause *clauses = steps; *parser.word && !parser.step.error[0];
         clauses = after_a_cell) {
        if (parser.step.kind != STEP_NOTHING && parser.step.kind != STEP_WAYPOINT) {
            complain(&parser, "did not expect %s here",
                     quoted(parser.word, strlen(parser.word)).text);
        }
        int row = take_name(&parser, NAMES(clauses));
        if (row != NO_NAME) {
            clauses[row].read(&parser);
        }
    }
    return parser.step;
}
