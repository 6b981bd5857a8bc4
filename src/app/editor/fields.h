/* The values that the panel shows, and ways to change them. A field is a row of the selection's
 * properties, or of the level's settings when nothing is selected, or one of the three below. */
#pragma once
#include "app/editor/editor.h"

enum { FIELD_WIDTH = -1, FIELD_HEIGHT = -2, FIELD_FLOCK = -3 };

/* The rows on show, up to one whose name is NULL. */
const Property *fields_shown(const Editor *editor);
const Property *field_property(const Editor *editor, int field);
Value field_value(const Editor *editor, int field);
/* As it would be typed. It is in `spare`, or else good until the next edit. */
const char *field_as_typed(const Editor *editor, int field, Phrase *spare);

/* Actions. The first two step a number, go round a choice, or turn a truth over. */
void field_lower(Editor *editor, int field);
void field_raise(Editor *editor, int field);
void field_type_into(Editor *editor, int field);
/* Allows or forbids it in the level. */
void field_toggle_form(Editor *editor, int form);

/* Ends the typing, if any, and keeps it; nothing typed means the usual value. When it is no such
 * value, says so and returns false, and the typing goes on. */
bool field_commit(Editor *editor);
