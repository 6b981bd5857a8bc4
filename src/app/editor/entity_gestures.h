/* The gestures that place, move, shape, link and remove entities. */
#pragma once
#include "app/editor/gestures.h"

/* Of the selection: its cell, its `to`, and its height or width. */
extern const Gesture moving, routing, sizing;

/* Selects what is under the pointer. False when there is nothing. */
bool start_moving(Editor *editor);
/* Each does the press's work, and returns the gesture that carries on from it, or NULL. */
const Gesture *start_placing(Editor *editor);
const Gesture *start_linking(Editor *editor);
const Gesture *start_removing(Editor *editor, int32_t entity);

void remove_entity(Editor *editor, int32_t entity);
