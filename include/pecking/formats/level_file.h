/* Level format 1, as docs/levels.md describes it. */
#pragma once
#include "pecking/formats/problems.h"
#include "pecking/sim/level.h"

/* A level that keeps every promise of level.h and has a leader, for level_destroy. NULL exactly
 * when an error was added; warnings may be added either way. The file may also be a Tiled or LDtk
 * map. */
Level *level_read(const char *path, Problems *problems);

/* The same for a level in memory, where text[size] is NUL. */
Level *level_parse(const char *text, size_t size, Problems *problems);

/* As levels and reports spell it, such as "plate". */
const char *entity_type_name(EntityType type);

/* Covers what affects play: not the name, theme or par, nor where a sign is or what it says. */
uint64_t level_hash(const Level *level);
/* The same hash, and the same in all that it leaves out. */
bool levels_are_alike(const Level *first, const Level *second);
