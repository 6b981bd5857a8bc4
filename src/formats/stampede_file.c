#include "pecking/formats/stampede_file.h"
#include "formats/json/field.h"
#include <inttypes.h>
#include <stdlib.h>

static void read_figure(const Field *run, const char *key, int32_t least, int32_t *figure) {
    Field field = field_member(run, key);
    if (field.json) {
        field_int32(&field, least, INT32_MAX, figure);
    }
}

static void read_seed(const Field *field, void *run) {
    int64_t seed = 0;
    field_whole(field, 0, UINT32_MAX, &seed);
    ((BestRun *)run)->seed = (uint32_t)seed;
}

static void read_run(const Field *field, BestRun *run) {
    static const Key keys[] = {{"score", NULL, REQUIRED_KEY},     {"hens", NULL, REQUIRED_KEY},
                               {"stage", NULL, REQUIRED_KEY},     {"ticks", NULL, REQUIRED_KEY},
                               {"seed", read_seed, REQUIRED_KEY}, {0}};
    if (field_read_keys(field, keys, run)) {
        read_figure(field, "score", 1, &run->score);
        read_figure(field, "hens", 1, &run->hens);
        read_figure(field, "stage", 1, &run->stage);
        read_figure(field, "ticks", 0, &run->ticks);
    }
}

static void read_best(const Field *field, void *file) {
    read_run(field, &((StampedeFile *)file)->best);
}

static void read_best_assisted(const Field *field, void *file) {
    read_run(field, &((StampedeFile *)file)->best_assisted);
}

static void *parse_stampede(const char *text, size_t size, Problems *problems) {
    static const Key keys[] = {{"format", NULL, REQUIRED_KEY},
                               {"best", read_best, OPTIONAL_KEY},
                               {"best_assisted", read_best_assisted, OPTIONAL_KEY},
                               {0}};
    StampedeFile *file = calloc(1, sizeof *file);
    if (json_read(text, size, &(Format){.keys = keys}, file, problems)) {
        return file;
    }
    free(file);
    return NULL;
}

static void print_run(FILE *out, const char *key, BestRun run) {
    if (run.score > 0) {
        fprintf(out,
                ",\n  \"%s\": {\"score\": %d, \"hens\": %d, \"stage\": %d, \"ticks\": %d, "
                "\"seed\": %" PRIu32 "}",
                key, run.score, run.hens, run.stage, run.ticks, run.seed);
    }
}

static void print_stampede(FILE *out, const void *content) {
    const StampedeFile *file = content;
    fputs("{\n  \"format\": 1", out);
    print_run(out, "best", file->best);
    print_run(out, "best_assisted", file->best_assisted);
    fputs("\n}\n", out);
}

const KeptFormat stampede_format = {parse_stampede, free, print_stampede};
