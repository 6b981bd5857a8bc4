/* Maps written inside tests, as if they lay in samples/. As in reading.h, ` stands for ". */
#pragma once
#include "formats/reading.h"
#include "pecking/formats/maps.h"

/* A Tiled map of 4 by 3 cells of 16 pixels. Its tiles are 1 solid, 2 spikes, 3 "ladder", 4 a hen
 * with a count of 5, and 5 and above with no class. */
#define TILESET                                                                                    \
    "{`firstgid`:1, `name`:`farm`, `tilewidth`:16, `tileheight`:16, `tiles`:["                     \
    "{`id`:2, `type`:`ladder`}, {`id`:0, `type`:`solid`}, {`id`:1, `type`:`spikes`},"              \
    "{`id`:3, `type`:`hen`, `properties`:[{`name`:`count`, `value`:5}]}]}"
#define TILED_WITH(keys, tilesets, layers)                                                         \
    "{" keys                                                                                       \
    ", `orientation`:`orthogonal`, `tilewidth`:16, `tileheight`:16, `tilesets`:[" tilesets         \
    "], `layers`:[" layers "]}"
#define SIZE "`width`:4, `height`:3"
#define TILED(layers) TILED_WITH(SIZE, TILESET, layers)
#define INFINITE(layers) TILED_WITH(SIZE ", `infinite`:true", TILESET, layers)
#define LAYER_WITH(name, keys) "{`type`:`tilelayer`, `name`:`" name "`, " SIZE ", " keys "}"
#define LAYER(name, cells) LAYER_WITH(name, "`data`:[" cells "]")
#define GROUP(name, keys, layers)                                                                  \
    "{`type`:`group`, `name`:`" name "`, " keys "`layers`:[" layers "]}"
#define OBJECTS(objects) "{`type`:`objectgroup`, `name`:`things`, `objects`:[" objects "]}"
#define FLOOR LAYER("floor", "0,0,0,0, 0,0,0,0, 1,1,1,1")
#define TILED_OBJECTS(objects) TILED(FLOOR "," OBJECTS(objects))
#define PROPERTY(name, value) "{`name`:`" name "`, `value`:" value "}"

typedef struct {
    bool converted;
    char rows[1024];     /* with | between them */
    char entities[1024]; /* as in `hen 1,2 {"count":3}; coop 3,1`, but for an added leader */
    char settings[512];  /* the other keys, as JSON */
    char note[400];
    Printed error; /* the first, or "" */
    Printed said;  /* every problem */
} Imported;

/* Checks on the way that exactly an error stops it. `text` has real quotes, and any length. */
Imported import_text(const char *text, MapOptions options);
Imported import_with(const char *text, MapOptions options);
Imported import(const char *text);

#define WORDS(...)                                                                                 \
    { {__VA_ARGS__}, sizeof(const char *[]){__VA_ARGS__} / sizeof(const char *) }

void expect_text(const char *found, const char *expected, const char *file, int line);
void expect_part(const char *found, const char *part, bool wanted, const char *file, int line);
#define assert_text(found, expected) expect_text(found, expected, __FILE__, __LINE__)
#define assert_rows(imported, expected) assert_text((imported).rows, expected)
#define assert_entities(imported, expected) assert_text((imported).entities, expected)
#define assert_refused(imported, expected) assert_text((imported).error.text, expected)
#define assert_mentions(imported, part)                                                            \
    expect_part((imported).said.text, part, true, __FILE__, __LINE__)
#define assert_never_mentions(imported, part)                                                      \
    expect_part((imported).said.text, part, false, __FILE__, __LINE__)
