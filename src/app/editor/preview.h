/* A document as the game would draw it at its start, errors or not.
 *
 * It is a real world and scene, made anew after each edit. Of a large level only the part round
 * the view is made, so an edit costs the same however large the level is. */
#pragma once
#include "app/editor/lens.h"
#include "app/editor/wiring.h"
#include "pecking/view/painter.h"
#include "pecking/view/scene.h"

/* Ready for use when zeroed. */
typedef struct {
    SDL_Rect part; /* the cells of the document that it has */
    uint64_t revision;
    Wiring wiring;
    Level *level;
    World *world;
    Scene *scene;
} Preview;

/* Catches up with the document and the view. False on failure, with the cause in SDL_GetError. */
bool preview_update(Preview *preview, const Document *document, const Lens *lens,
                    const Painter *painter);
void preview_draw(const Preview *preview, const Lens *lens, Canvas *canvas);
void preview_free(Preview *preview);
