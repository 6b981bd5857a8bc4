/* Turns a part's written steps into notes. Each call is false on failure, as in reader.h. */
#pragma once
#include "workshop/synth/reader.h"

/* Both take the rest of the line. */
bool read_phrase(Reader *reader);
bool read_steps(Reader *reader, Part *part);

/* Checks that the parts that played end together, and brings the silent ones up to there. */
bool end_section(Reader *reader);
