/* LDtk projects for tests. IntGrid values are 1 solid, 2 "ladder", 7 one-way and 3 with no name. */
#pragma once
#include "maps/importing.h"

#define DEFS                                                                                       \
    "`jsonVersion`:`1.5.3`, `defs`:{`layers`:[{`uid`:9}, {`uid`:1, `intGridValues`:["              \
    "{`value`:1, `identifier`:`Solid`}, {`value`:7, `identifier`:`one_way`},"                      \
    "{`value`:2, `identifier`:`ladder`}, {`value`:3, `identifier`:null}]}],"                       \
    "`entities`:[{`uid`:5, `width`:16, `height`:32, `pivotX`:1, `pivotY`:1}]}"
#define LEVEL(name, layers)                                                                        \
    "{`identifier`:`" name "`, `pxWid`:64, `pxHei`:48, `layerInstances`:[" layers "]}"
#define PROJECT(layers) "{" DEFS ", `levels`:[" LEVEL("First_light", layers) "]}"
#define GRID_WITH(name, keys)                                                                      \
    "{`__identifier`:`" name "`, `__type`:`IntGrid`, `__cWid`:4, `__cHei`:3, `__gridSize`:16,"     \
    "`layerDefUid`:1, " keys "}"
#define GRID(name, cells) GRID_WITH(name, "`intGridCsv`:[" cells "]")
#define GRID_FLOOR GRID("Floor", "0,0,0,0, 0,0,0,0, 1,1,1,1")
#define ENTITY_LAYER(keys, entities)                                                               \
    "{`__identifier`:`Things`, `__type`:`Entities`, " keys ", `entityInstances`:[" entities "]}"
#define WITH_ENTITIES(entities) PROJECT(ENTITY_LAYER("`__gridSize`:16", entities) "," GRID_FLOOR)
#define ENTITY(name, px, pivot, fields)                                                            \
    "{`__identifier`:`" name "`, `iid`:`" name "-1`, `px`:[" px "], `__pivot`:[" pivot "],"        \
    "`width`:16, `height`:16, `fieldInstances`:[" fields "]}"
#define FIELD(name, type, value)                                                                   \
    "{`__identifier`:`" name "`, `__type`:`" type "`, `__value`:" value "}"
