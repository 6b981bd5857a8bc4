/* The words after a command's name. */
#pragma once
#include "app/cli/command_table.h"

/* Options and levels may come in any order, a value follows a space or =, and -- ends the options.
 * The levels are moved to the front of `words`, which ends with NULL. False after a message. */
bool options_parse(const Command *command, char **words, Arguments *arguments);
