#include "app/editor/fields.h"
#include "app/editor/cells.h"
#include "app/editor/gestures.h"
#include "app/editor/teams.h"
#include <math.h>
#include <stdlib.h>

enum { BIG_STEP = 10 };
static const double fine_step = 0.25;

static const Property no_properties[] = {{0}};
/* By field, from -1 down. */
static const Property own_fields[] = {
    {"width", VALUE_WHOLE, "Columns. They come and go at the right; drag any side's grip instead.",
     .least = 1, .most = LEVEL_MAX_WIDTH},
    {"height", VALUE_WHOLE, "Rows. They come and go at the top; drag any side's grip instead.",
     .least = 1, .most = LEVEL_MAX_HEIGHT},
    {"flock", VALUE_WHOLE,
     "The hens that Play here starts with, counting the leader. Reach is "
     "measured for them too.",
     .least = 1, .most = LEVEL_MAX_HENS},
};

static int32_t owner(const Editor *editor) {
    return editor->selected == NO_ENTITY ? THE_LEVEL : editor->selected;
}

const Property *fields_shown(const Editor *editor) {
    const Entity *entity = editor_selection(editor);
    if (editor->selected == NO_ENTITY) {
        return level_settings;
    }
    return entity ? entity_kinds[entity->type].properties : no_properties;
}

const Property *field_property(const Editor *editor, int field) {
    return field < 0 ? &own_fields[-1 - field] : &fields_shown(editor)[field];
}

Value field_value(const Editor *editor, int field) {
    if (field >= 0) {
        return document_value(editor->document, owner(editor), field_property(editor, field));
    }
    const int32_t numbers[] = {document_width(editor->document), document_height(editor->document),
                               editor->flock};
    return (Value){.given = true, .number = numbers[-1 - field], .text = ""};
}

const char *field_as_typed(const Editor *editor, int field, Phrase *spare) {
    const Property *property = field_property(editor, field);
    Value value = field_value(editor, field);
    switch (property->kind) {
    case VALUE_WHOLE:
    case VALUE_NUMBER:
        snprintf(spare->text, sizeof spare->text, "%.10g", value.number);
        return value.number < property->least ? "" : spare->text;
    case VALUE_CELL:
        snprintf(spare->text, sizeof spare->text, "%d, %d", value.x, value.y);
        return value.given ? spare->text : "";
    case VALUE_TRUTH:
        return value.number != 0 ? "yes" : "no";
    case VALUE_CHOICE:
        return property->choices[(int)value.number];
    default:
        return value.text;
    }
}

static void set_number(Editor *editor, int field, double number) {
    SDL_Rect map = cells_of(editor->document);
    if (field == FIELD_FLOCK) {
        editor->flock = (int32_t)number;
    } else if (field == FIELD_WIDTH) {
        resize_level(editor, (SDL_Rect){0, 0, (int)number, map.h});
    } else if (field == FIELD_HEIGHT) {
        resize_level(editor, (SDL_Rect){0, map.h - (int)number, map.w, (int)number});
    } else if (field_property(editor, field) == property_named(level_settings, "mode")) {
        change_mode(editor, (Mode)number);
    } else {
        document_set_number(editor->document, owner(editor), field_property(editor, field), number);
    }
}

static int choice_count(const Property *property) {
    int count = 0;
    while (property->choices[count]) {
        count++;
    }
    return count;
}

static void step(Editor *editor, int field, int direction) {
    const Property *property = field_property(editor, field);
    double number = field_value(editor, field).number;
    if (property->kind == VALUE_TRUTH) {
        number = number == 0;
    } else if (property->kind == VALUE_CHOICE) {
        number = fmod(number + direction + choice_count(property), choice_count(property));
    } else {
        bool fine = property->kind == VALUE_NUMBER && property->scale != TICKS_PER_SECOND;
        double size = (fine ? fine_step : 1) * (SDL_GetModState() & KMOD_SHIFT ? BIG_STEP : 1);
        number = SDL_clamp(number + direction * size, property->least, property->most);
    }
    set_number(editor, field, number);
}

void field_lower(Editor *editor, int field) {
    step(editor, field, -1);
}

void field_raise(Editor *editor, int field) {
    step(editor, field, 1);
}

void field_toggle_form(Editor *editor, int form) {
    const Property *forms = property_named(level_settings, "forms");
    uint32_t bits = (uint32_t)document_value(editor->document, THE_LEVEL, forms).number;
    document_set_number(editor->document, THE_LEVEL, forms, bits ^ 1U << form);
}

void field_type_into(Editor *editor, int field) {
    Phrase spare;
    editor->field = field;
    typing_begin(&editor->typing, field_as_typed(editor, field, &spare));
}

static const char *past(const char *text, const char *skipped) {
    while (*text && SDL_strchr(skipped, *text)) {
        text++;
    }
    return text;
}

static bool take_number(Editor *editor, const Property *property, const char *text) {
    char *end = NULL;
    double number = strtod(text, &end);
    bool whole = property->kind == VALUE_WHOLE;
    if (end == text || *past(end, " ") ||
        !(number >= property->least && number <= property->most) ||
        (whole && number != floor(number))) {
        editor_tell(editor, true, "%s takes %s from %.10g to %.10g", property->name,
                    whole ? "a whole number" : "a number, such as 1.5,", property->least,
                    property->most);
        return false;
    }
    set_number(editor, editor->field, number);
    return true;
}

static bool take_cell(Editor *editor, const Property *property, const char *text) {
    SDL_Rect map = cells_of(editor->document);
    char *end = NULL;
    long x = strtol(past(text, "[ "), &end, 10);
    const char *second = past(end, ", ");
    long y = strtol(second, &end, 10);
    if (end == second || *past(end, "] ") || x < 0 || x >= map.w || y < 0 || y >= map.h) {
        editor_tell(editor, true, "%s takes a column and a row, from 0, 0 to %d, %d",
                    property->name, map.w - 1, map.h - 1);
        return false;
    }
    return document_set_cell(editor->document, owner(editor), property->name, (int32_t)x,
                             (int32_t)y);
}

static bool take(Editor *editor, const Property *property, const char *text) {
    Phrase spare;
    bool untouched = SDL_strcmp(text, field_as_typed(editor, editor->field, &spare)) == 0;
    if (untouched && !field_value(editor, editor->field).wrong) {
        return true;
    }
    if (!*past(text, " ")) {
        return editor->field < 0 || document_clear(editor->document, owner(editor), property->name);
    }
    if (property->kind == VALUE_WHOLE || property->kind == VALUE_NUMBER) {
        return take_number(editor, property, text);
    }
    if (property->kind == VALUE_CELL) {
        return take_cell(editor, property, text);
    }
    bool taken = document_set_text(editor->document, owner(editor), property->name, text);
    if (!taken) {
        editor_tell(editor, true, "That text cannot be kept in a level");
    }
    return taken;
}

bool field_commit(Editor *editor) {
    if (editor->typing.text &&
        !take(editor, field_property(editor, editor->field), editor->typing.text)) {
        return false;
    }
    typing_end(&editor->typing);
    return true;
}
