/* What the program says about itself. */
#pragma once
#include "app/cli/command_table.h"

/* To standard output. `command` is NULL for the whole program. */
void print_help(const Command *command);
void print_version(void);

/* Prints the mistake and where to find help to standard error. Always false. */
__attribute__((format(printf, 2, 3))) bool refuse_usage(const Command *command, const char *format,
                                                        ...);
