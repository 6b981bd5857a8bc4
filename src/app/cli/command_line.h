/* The whole program, less what one platform needs around it. */
#pragma once

/* Takes the arguments of main, which it may reorder, and returns the exit status. */
int command_line_run(int argc, char *argv[]);
