/* The panel on the right, and the problems along the foot of the map. Rows come from the level's
 * vocabulary, so a new property needs nothing here. */
#include "app/editor/actions.h"
#include "app/editor/fields.h"
#include "app/editor/layout.h"
#include "app/editor/teams.h"
#include "app/game.h"
#include "pecking/sim/observe.h"
#include "pecking/view/teams.h"

#define MARGIN 6.0F
#define ROW_HEIGHT 14.0F
#define ROW_PITCH 18.0F
#define LABEL_WIDTH 42.0F
#define TRUTH_WIDTH 36.0F
#define STEP_WIDTH 12.0F
#define PROBLEM_PITCH 14.0F

enum { PROBLEMS_SHOWN = 3 };

/* What is left of the panel, from the top down. */
static Box take_row(Box *room, float height, float pitch) {
    Box row = {room->x, room->y, room->w, height};
    room->y += pitch;
    room->h -= pitch;
    return row;
}

static void add_field(Editor *editor, int field, Box box) {
    const Property *property = field_property(editor, field);
    Value value = field_value(editor, field);
    bool switched = property->kind == VALUE_TRUTH || property->kind == VALUE_CHOICE;
    Phrase spare;
    const char *text = field_as_typed(editor, field, &spare);
    Widget widget = {WIDGET_FIELD,
                     box,
                     .about = property->description,
                     .action = {switched ? field_raise : field_type_into, field},
                     .colour = value.given ? COLOUR_CREAM : COLOUR_MIST,
                     .lit = editor->typing.text && editor->field == field};
    if (value.wrong) {
        widget.colour = COLOUR_FAULT;
    }
    widgets_add(&editor->widgets, widget, property->name, *text ? text : "–");
}

void lay_out_stepper(Editor *editor, int field, Box box) {
    const Property *property = field_property(editor, field);
    bool choice = property->kind == VALUE_CHOICE;
    Box end = {box.x, box.y, STEP_WIDTH, box.h};
    char name[32];
    SDL_snprintf(name, sizeof name, "%s-less", property->name);
    widgets_add(&editor->widgets, (Widget){WIDGET_BUTTON, end, .action = {field_lower, field}},
                name, choice ? "‹" : "-");
    add_field(editor, field, (Box){box.x + end.w + 2, box.y, box.w - 2 * end.w - 4, box.h});
    end.x += box.w - end.w;
    SDL_snprintf(name, sizeof name, "%s-more", property->name);
    widgets_add(&editor->widgets, (Widget){WIDGET_BUTTON, end, .action = {field_raise, field}},
                name, choice ? "›" : "+");
}

static void add_forms(Editor *editor, int field, Box box) {
    uint32_t allowed = (uint32_t)field_value(editor, field).number;
    float pitch = (box.w + 2) / (FORM_COUNT - 1);
    for (int form = FORM_TOWER; form < FORM_COUNT; form++) {
        Widget toggle = {WIDGET_FORM,
                         {box.x + pitch * (float)(form - 1), box.y, pitch - 2, box.h},
                         .about = "Click to allow or forbid this form.",
                         .picture = form,
                         .action = {field_toggle_form, form},
                         .lit = allowed >> form & 1};
        widgets_add(&editor->widgets, toggle, form_name((Form)form), NULL);
    }
}

static void add_row(Editor *editor, int field, Box *room) {
    const Property *property = field_property(editor, field);
    if (!property_suits(property, mode_of(editor->document))) {
        return;
    }
    bool wide = property->kind == VALUE_SET || property->kind == VALUE_TEXT;
    Box row = take_row(room, ROW_HEIGHT, wide ? ROW_HEIGHT : ROW_PITCH);
    /* A yes or a no leaves room for a long name. */
    float indent = property->kind == VALUE_TRUTH ? row.w - TRUTH_WIDTH : LABEL_WIDTH;
    Widget label = {
        WIDGET_LABEL, {row.x, row.y, indent - 2, row.h}, .about = property->description};
    widgets_add(&editor->widgets, label, property->name, NULL);
    Box rest = {row.x + indent, row.y, row.w - indent, row.h};
    if (property->kind == VALUE_SET) {
        add_forms(editor, field, take_row(room, 21, 26));
    } else if (wide) {
        add_field(editor, field, take_row(room, ROW_HEIGHT, ROW_PITCH + 1));
    } else if (property->kind == VALUE_WHOLE || property->kind == VALUE_NUMBER ||
               property->kind == VALUE_CHOICE) {
        lay_out_stepper(editor, field, rest);
    } else {
        add_field(editor, field, rest);
    }
}

static void add_rows(Editor *editor, Box *room) {
    for (int field = 0; fields_shown(editor)[field].name; field++) {
        add_row(editor, field, room);
    }
}

static void add_line(Editor *editor, WidgetKind kind, const char *text, Box *room) {
    Box box = take_row(room, ROW_HEIGHT, ROW_HEIGHT);
    widgets_add(&editor->widgets, (Widget){kind, .box = box}, "", text);
}

static Phrase head_count(const Document *document) {
    int64_t hens[TEAM_COUNT] = {0}; /* any that are on no team count as the first's */
    for (int32_t i = 0; i < document_entity_count(document); i++) {
        const Entity *entity = document_entity(document, i);
        if (entity) {
            hens[entity->team] += entity_hen_count(entity);
        }
    }
    Phrase count;
    if (mode_of(document) == MODE_BRAWL) {
        SDL_snprintf(count.text, sizeof count.text, "%s %s against %s %s", team_name(0),
                     grouped(hens[0]).text, team_name(1), grouped(hens[1]).text);
    } else {
        int64_t all = hens[0] + hens[1];
        SDL_snprintf(count.text, sizeof count.text, "%s %s in all", grouped(all).text,
                     all == 1 ? "hen" : "hens");
    }
    return count;
}

static void add_level(Editor *editor, Box room) {
    add_line(editor, WIDGET_TITLE, "Level", &room);
    add_line(editor, WIDGET_HEADING, head_count(editor->document).text, &room);
    add_rows(editor, &room);
    add_row(editor, FIELD_WIDTH, &room);
    add_row(editor, FIELD_HEIGHT, &room);
}

static void add_entity_buttons(Editor *editor, Box room) {
    const float height = 23;
    Box box = {room.x, room.y + room.h - height, (room.w - 8) / 3, height};
    Widgets *widgets = &editor->widgets;
    widgets_add(widgets, (Widget){WIDGET_BUTTON, box, .action = {act_copy, 0}}, "copy", "Copy");
    box.x += box.w + 4;
    widgets_add(widgets, (Widget){WIDGET_BUTTON, box, .action = {act_remove, 0}}, "remove",
                "Remove");
    box.x += box.w + 4;
    widgets_add(widgets,
                (Widget){WIDGET_BUTTON, box, .about = "Shows the level's own settings.",
                         .action = {act_escape, 0}},
                "level", "Level");
}

static void add_entity(Editor *editor, Box room) {
    const Entity *entity = editor_selection(editor);
    char place[64] = "no known type or cell";
    if (entity) {
        bool is_team = entity->type == ENTITY_TEAM;
        SDL_snprintf(place, sizeof place, "%s%sx %d, y %d", is_team ? team_name(entity->team) : "",
                     is_team ? " at " : "", entity->x, entity->y);
    }
    add_line(editor, WIDGET_TITLE, entity ? entity_type_name(entity->type) : "unknown", &room);
    add_line(editor, WIDGET_HEADING, place, &room);
    take_row(&room, 0, 3);
    add_rows(editor, &room);
    if (entity) {
        /* A sign's words are too long for their field, and say more than what a sign is. */
        bool worded = entity->text && *entity->text;
        widgets_add(&editor->widgets, (Widget){WIDGET_PARAGRAPH, .box = box_moved(room, 0, 4)}, "",
                    worded ? entity->text : entity_kinds[entity->type].description);
    }
    add_entity_buttons(editor, room);
}

void lay_out_panel(Editor *editor) {
    Box room = box_grown(editor->widgets.right, -MARGIN);
    if (editor->selected == NO_ENTITY) {
        add_level(editor, room);
    } else {
        add_entity(editor, room);
    }
}

static void add_problem(Editor *editor, const char *text, Widget widget, Box *line) {
    float width = text_width(editor->game->painter.font, text, WIDGET_TEXT) + 22;
    widget.kind = WIDGET_PROBLEM;
    widget.box = (Box){line->x, line->y, SDL_min(width, line->w), line->h};
    widgets_add(&editor->widgets, widget, "problem", text);
    line->y -= PROBLEM_PITCH;
}

static void add_listed_problem(Editor *editor, int nth, Box *line) {
    const Problem *problem = &editor->proofreader.problems.items[nth];
    Subject subject = problem_subject(problem, editor->document);
    char text[sizeof problem->text + 64];
    SDL_strlcpy(text, problem->text, sizeof text);
    if (subject.rest != problem->text) {
        const Entity *entity = document_entity(editor->document, subject.entity);
        SDL_snprintf(text, sizeof text, "%s at %d, %d%s%s", entity_type_name(entity->type),
                     entity->x, entity->y, *subject.rest == '.' ? ", " : "",
                     subject.rest + (*subject.rest == '.'));
    }
    SDL_Color colour = problem->severity == SEVERITY_ERROR ? COLOUR_COMB : COLOUR_CORN;
    add_problem(
        editor, text,
        (Widget){.about = problem->text, .action = {act_show_problem, nth}, .colour = colour},
        line);
}

/* From the bottom up, errors first. */
void lay_out_problems(Editor *editor) {
    const Problems *problems = &editor->proofreader.problems;
    Box frame = box_grown(editor->lens.frame, -3);
    Box line = {frame.x, frame.y + frame.h - PROBLEM_PITCH + 1, frame.w, PROBLEM_PITCH - 1};
    int shown = 0;
    for (Severity severity = SEVERITY_ERROR; severity <= SEVERITY_WARNING; severity++) {
        for (int i = 0; i < problems->count && shown < PROBLEMS_SHOWN; i++) {
            if (problems->items[i].severity == severity) {
                add_listed_problem(editor, i, &line);
                shown++;
            }
        }
    }
    int more = problems->errors + problems->warnings - shown;
    if (more > 0) {
        char text[32];
        SDL_snprintf(text, sizeof text, "%d more", more);
        add_problem(editor, text, (Widget){.colour = COLOUR_MIST}, &line);
    }
}
