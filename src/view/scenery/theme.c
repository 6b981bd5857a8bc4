#include "view/scenery/theme.h"

const ThemeArt *theme_art(Theme theme) {
    static const ThemeArt *const themes[THEME_COUNT] = {&farm_art, &orchard_art, &forest_art,
                                                        &factory_art};
    return themes[theme];
}

SpriteId theme_sprite(const ThemeArt *art, Canvas *canvas, const char *name, float detail) {
    char path[128];
    SDL_snprintf(path, sizeof path, "%s/%s", art->folder, name);
    return canvas_sprite_detailed(canvas, path, detail);
}
