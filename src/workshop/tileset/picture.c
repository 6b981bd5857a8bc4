/* The editor's palette, drawn on a clear sheet. */
#include "app/editor/pictures.h"
#include "workshop/tileset/tileset.h"
#include <SDL_image.h>

/* For smooth edges, the sheet is drawn at twice its size and halved. */
enum { DRAWN_PIXELS = 2 * SQUARE_PIXELS, PIXELS_PER_UNIT = DRAWN_PIXELS / (int)TILE_UNITS };

/* Clips to the square, so that nothing spills into its neighbour, and gives its centre. */
static Vec2 use_square(Canvas *canvas, int square) {
    int column = square % TILESET_COLUMNS;
    int row = square / TILESET_COLUMNS;
    canvas_clip(canvas, &(Box){(float)column * TILE_UNITS, (float)row * TILE_UNITS, TILE_UNITS,
                               TILE_UNITS});
    return (Vec2){((float)column + 0.5F) * TILE_UNITS, ((float)row + 0.5F) * TILE_UNITS};
}

static bool draw_squares(SDL_Renderer *renderer, const char *assets_folder) {
    Canvas *canvas = canvas_create(renderer, assets_folder);
    if (!canvas) {
        return false;
    }
    Painter painter = painter_for(canvas, NULL);
    for (int tile = TILE_SOLID; tile < TILE_KIND_COUNT; tile++) {
        Vec2 centre = use_square(canvas, square_of_tile((Tile)tile));
        /* So that a bank of solid cells shows no sky between them. */
        if (tile == TILE_SOLID) {
            canvas_fill(canvas, box_around(centre, TILE_UNITS, TILE_UNITS), COLOUR_WOOD,
                        COLOUR_WOOD);
        }
        picture_of_tile(&painter, (Tile)tile, centre, 1);
    }
    for (int type = 0; type < ENTITY_TYPE_COUNT; type++) {
        Vec2 centre = use_square(canvas, square_of_entity((EntityType)type));
        picture_of_entity(&painter, (EntityType)type, centre, 0.78F);
    }
    bool drawn = canvas_end_frame(canvas);
    canvas_destroy(canvas);
    return drawn;
}

/* Blending onto a clear sheet leaves each colour multiplied by its alpha, and PNG wants it whole.
 */
static void restore_colours(SDL_Surface *sheet) {
    for (int y = 0; y < sheet->h; y++) {
        Uint8 *pixel = (Uint8 *)sheet->pixels + y * sheet->pitch;
        for (int x = 0; x < sheet->w; x++, pixel += 4) {
            for (int channel = 0; channel < 3 && pixel[3] > 0; channel++) {
                pixel[channel] = (Uint8)SDL_min(255, pixel[channel] * 255 / pixel[3]);
            }
        }
    }
}

static SDL_Surface *clear_surface(int width, int height) {
    return SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32);
}

bool save_tileset_picture(const char *assets_folder, const char *path) {
    SDL_Rect used = {0, 0, TILESET_COLUMNS * DRAWN_PIXELS, TILESET_ROWS * DRAWN_PIXELS};
    SDL_Surface *screen = clear_surface(640 * PIXELS_PER_UNIT, 360 * PIXELS_PER_UNIT);
    SDL_Surface *sheet = clear_surface(used.w / 2, used.h / 2);
    SDL_Renderer *renderer = screen && sheet ? SDL_CreateSoftwareRenderer(screen) : NULL;
    bool drawn = renderer && draw_squares(renderer, assets_folder) &&
                 SDL_SoftStretchLinear(screen, &used, sheet, NULL) == 0;
    if (drawn) {
        restore_colours(sheet);
    }
    bool saved = drawn && IMG_SavePNG(sheet, path) == 0;
    if (renderer) {
        SDL_DestroyRenderer(renderer);
    }
    SDL_FreeSurface(sheet);
    SDL_FreeSurface(screen);
    return saved;
}
