/* What the files of this folder share. */
#pragma once
#include "formats/json/field.h"
#include "pecking/formats/settings.h"

/* The `bindings` key, into Settings and back out as the file's last member. */
void read_bindings(const Field *field, void *target);
void print_bindings(FILE *out, const Bindings *bindings);
