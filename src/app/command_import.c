/* `import`: a Tiled or LDtk map, saved as a level. */
#include "app/commands.h"
#include "pecking/formats/document.h"
#include "pecking/formats/file.h"
#include <stdlib.h>

static bool aliases_are_valid(const MapWords *aliases) {
    Problems problems = {0};
    for (int32_t i = 0; i < aliases->count; i++) {
        map_alias_is_valid(aliases->items[i], &problems);
    }
    problems_print(&problems, "pecking-order", stderr);
    return problems.errors == 0;
}

static bool convert(const ImportOptions *options, Conversion *conversion) {
    Problems problems = {0};
    size_t size = 0;
    char *text = file_read(options->map, &size, &problems);
    bool converted =
        text && map_convert(options->map, text, size, &options->choices, conversion, &problems);
    free(text);
    if (converted) {
        /* Here the choice of layers is a result, and not a message. */
        printf("%s: %s\n", options->map, problems.note);
        fflush(stdout);
        problems.note[0] = '\0';
    }
    problems_print(&problems, options->map, stderr);
    return converted;
}

static bool save(const Conversion *conversion, const char *path) {
    Problems problems = {0};
    Document *document = document_parse(conversion->text, conversion->size, &problems);
    bool saved = document && document_save(document, path, &problems);
    document_destroy(document);
    problems_print(&problems, path, stderr);
    return saved;
}

ExitCode command_import(const ImportOptions *options) {
    if (!aliases_are_valid(&options->choices.aliases)) {
        return EXIT_BAD_USAGE;
    }
    if (is_map_file(options->output)) {
        fprintf(stderr, "%s: this is Tiled's or LDtk's file, so it is kept; give -o another name\n",
                options->output);
        return EXIT_BAD_FILE;
    }
    Conversion conversion = {0};
    bool saved = convert(options, &conversion) && save(&conversion, options->output);
    if (saved) {
        const Level *level = conversion.level;
        printf("%s: %d by %d cells, %s %s\n", options->output, level->width, level->height,
               grouped(level->entity_count).text, level->entity_count == 1 ? "entity" : "entities");
    }
    conversion_release(&conversion);
    return saved ? EXIT_DONE : EXIT_BAD_FILE;
}
