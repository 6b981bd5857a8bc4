#include "formats/reading.h"
#include <stdlib.h>
#include <string.h>

static char *append_with_quotes(char *end, const char *text) {
    for (; *text; text++) {
        *end++ = *text == '`' ? '"' : *text;
    }
    *end = '\0';
    return end;
}

Printed with_quotes(const char *text) {
    Printed result;
    assert_true(strlen(text) < sizeof result.text);
    append_with_quotes(result.text, text);
    return result;
}

char *repeated(const char *start, const char *middle, size_t times, const char *end) {
    char *text = malloc(strlen(start) + strlen(middle) * times + strlen(end) + 1);
    if (!text) {
        abort();
    }
    char *at = append_with_quotes(text, start);
    for (size_t i = 0; i < times; i++) {
        at = append_with_quotes(at, middle);
    }
    append_with_quotes(at, end);
    return text;
}

Printed printed_to(FILE *stream) {
    Printed result = {""};
    assert_non_null(stream);
    rewind(stream);
    assert_true(fread(result.text, 1, sizeof result.text, stream) < sizeof result.text);
    fclose(stream);
    return result;
}

Printed printed_problems(const Problems *problems) {
    FILE *stream = tmpfile();
    assert_non_null(stream);
    problems_print(problems, "a", stream);
    return printed_to(stream);
}

static Level *parse_level(const char *text, Problems *problems) {
    char *json = repeated(text, "", 0, "");
    Level *level = level_parse(json, strlen(json), problems);
    free(json);
    assert_int_equal(level == NULL, problems->errors > 0);
    return level;
}

static Replay *parse_replay(const char *text, Problems *problems) {
    char *json = repeated(text, "", 0, "");
    Replay *replay = replay_parse(json, strlen(json), problems);
    free(json);
    assert_int_equal(replay == NULL, problems->errors > 0);
    return replay;
}

Level *clean_level(const char *text) {
    Problems problems = {0};
    Level *level = parse_level(text, &problems);
    assert_string_equal(printed_problems(&problems).text, "");
    return level;
}

Level *loaded_level(const char *text) {
    Problems problems = {0};
    Level *level = parse_level(text, &problems);
    assert_non_null(level);
    return level;
}

Replay *clean_replay(const char *text) {
    Problems problems = {0};
    Replay *replay = parse_replay(text, &problems);
    assert_string_equal(printed_problems(&problems).text, "");
    return replay;
}

Printed level_says(const char *text) {
    Problems problems = {0};
    level_destroy(parse_level(text, &problems));
    return printed_problems(&problems);
}

Printed replay_says(const char *text) {
    Problems problems = {0};
    replay_destroy(parse_replay(text, &problems));
    return printed_problems(&problems);
}

uint32_t roll(uint64_t *seed, uint32_t bound) {
    *seed = *seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (uint32_t)(*seed >> 33) % bound;
}
