/* make-tileset ASSETS: writes the Tiled tileset and its picture into the working folder. */
#include "pecking/formats/file.h"
#include "workshop/tileset/tileset.h"
#include <SDL_error.h>

int main(int argc, char **argv) {
    static const char picture[] = "pecking-order.png";
    static const char tileset[] = "pecking-order.tsx";
    if (argc != 2) {
        fputs("usage: make-tileset ASSETS\n", stderr);
        return 2;
    }
    if (!save_tileset_picture(argv[1], picture)) {
        fprintf(stderr, "%s: %s\n", picture, SDL_GetError());
        return 1;
    }
    Problems problems = {0};
    bool saved = file_replace(tileset, print_tileset, picture, &problems);
    problems_print(&problems, tileset, stderr);
    return saved ? 0 : 1;
}
