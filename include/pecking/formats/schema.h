/* The JSON Schema of a level, with which a text editor completes, explains and checks its keys. */
#pragma once
#include <stdbool.h>
#include <stdio.h>

/* Prints it from the vocabulary. False when out of memory. */
bool schema_print(FILE *out);
