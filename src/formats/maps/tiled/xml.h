/* Tiled's XML tilesets and templates, given the shape of their JSON twins so that one reader serves
 * both. No DTD or other file is ever fetched, and a declared entity is refused. */
#pragma once
#include "pecking/formats/problems.h"
#include <cjson/cJSON.h>

/* For the caller to delete. NULL after an error. */
cJSON *parse_xml(const char *text, size_t size, Problems *problems);
