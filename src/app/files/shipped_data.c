#include "app/files/shipped_data.h"
#include "pecking/formats/file.h"
#include <SDL.h>

static char *joined(const char *program_folder, const char *way, const char *name) {
    char *path = NULL;
    if (SDL_asprintf(&path, "%s%s%s", program_folder, way, name) < 0) {
        SDL_OutOfMemory();
        return NULL;
    }
    return path;
}

static bool has_assets(const char *program_folder, const char *way) {
    char *assets = joined(program_folder, way, "assets");
    bool found = assets && file_size(assets) != FILE_ABSENT;
    SDL_free(assets);
    return found;
}

char *shipped_path(const char *name) {
    char *folder = SDL_GetBasePath();
    if (!folder) {
        return NULL;
    }
    char *path = NULL;
    if (has_assets(folder, "")) {
        path = joined(folder, "", name);
    } else if (has_assets(folder, PECKING_INSTALLED_DATA)) {
        path = joined(folder, PECKING_INSTALLED_DATA, name);
    } else {
        SDL_SetError("the game's data is missing: there is no assets folder in %s or in %s%s; "
                     "install or unpack the whole game again",
                     folder, folder, PECKING_INSTALLED_DATA);
    }
    SDL_free(folder);
    return path;
}
