#include "view/scenery/theme.h"

const ThemeArt *theme_art(Theme theme) {
    static const ThemeArt *const themes[] = {[THEME_FARM] = &farm_art,
                                             [THEME_ORCHARD] = &orchard_art,
                                             [THEME_FOREST] = &forest_art,
                                             [THEME_FACTORY] = &factory_art};
    _Static_assert(SDL_arraysize(themes) == THEME_COUNT, "each theme has its art");
    return themes[theme];
}

SpriteId theme_sprite(const ThemeArt *art, Canvas *canvas, const char *name) {
    char path[128];
    SDL_snprintf(path, sizeof path, "%s/%s", art->folder, name);
    return canvas_sprite(canvas, path);
}
