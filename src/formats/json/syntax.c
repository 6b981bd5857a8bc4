#include "formats/json/syntax.h"
#include "formats/json/token.h"
#include "pecking/formats/words.h"
#include <ctype.h>
#include <string.h>

enum { MAX_DEPTH = 100 };

typedef enum { WANT_VALUE, WANT_KEY, WANT_COLON, WANT_COMMA } Wanted;

typedef struct {
    const char *start, *at, *end;
    const char *token_end; /* of the token before `at` */
    Wanted wanted;
    char closers[MAX_DEPTH]; /* a ] or } for each list or object that is open */
    int depth;
    const ListLimit *limits, *limit; /* all of them, and the one on the list being read */
    int64_t tally;
    Problems *problems;
} Scan;

static bool fail_at(const Scan *scan, const char *place, const char *cause) {
    Problem *problem = problems_add(scan->problems, SEVERITY_ERROR, "%s", cause);
    if (problem) {
        problem->line = problem->column = 1;
        for (const char *at = scan->start; at < place; at++) {
            bool breaks_line = *at == '\n' || (*at == '\r' && at[1] != '\n');
            bool starts_character = (*at & 0xc0) != 0x80;
            problem->line += breaks_line;
            problem->column = breaks_line ? 1 : problem->column + starts_character;
        }
    }
    return false;
}

static bool fail_cut_short(const Scan *scan) {
    return fail_at(scan, scan->end, "the file ends too soon; it may have been cut short");
}

/* For a token that has no place here. */
static bool fail_expecting(const Scan *scan, const char *place, const char *expectation) {
    const char *stray = token_stray_cause(scan->at);
    return fail_at(scan, stray ? scan->at : place, stray ? stray : expectation);
}

static bool pass_token(const Scan *scan, const char *cause) {
    if (!cause) {
        return true;
    }
    /* Half an escape or half a character is no mistake of its own when nothing closes it. */
    bool runs_off_the_end = scan->at + strcspn(scan->at, "\"]}\r\n") == scan->end;
    return runs_off_the_end ? fail_cut_short(scan) : fail_at(scan, scan->at, cause);
}

static char last_token(const Scan *scan) {
    return scan->token_end > scan->start ? scan->token_end[-1] : '\0';
}

/* Never more than the number is, and far quicker than strtod. The reader judges it exactly. */
static int64_t whole_part(const char *number, int64_t enough) {
    int64_t whole = 0;
    for (; isdigit((unsigned char)*number); number++) {
        whole = whole > enough ? whole : whole * 10 + (*number - '0');
    }
    while (*number == '.' || isdigit((unsigned char)*number)) {
        number++;
    }
    bool shrinks = (*number == 'e' || *number == 'E') && number[1] == '-';
    return shrinks ? 0 : whole;
}

static bool tally_value(Scan *scan) {
    const ListLimit *limit = scan->limit;
    if (!limit || scan->depth < 2 || scan->closers[1] != ']') {
        return true;
    }
    if (!limit->sums_first_numbers) {
        scan->tally += scan->depth == 2;
    } else if (scan->depth == 3 && last_token(scan) == '[') {
        scan->tally += whole_part(scan->at, limit->most);
    }
    if (scan->tally > limit->most) {
        problems_add(scan->problems, SEVERITY_ERROR, "%s: %s", limit->name, limit->refusal);
        return false;
    }
    return true;
}

static bool scan_literal(Scan *scan) {
    static const char *const literals[] = {"true", "false", "null"};
    size_t left = (size_t)(scan->end - scan->at);
    for (size_t i = 0; i < sizeof literals / sizeof literals[0]; i++) {
        size_t length = strlen(literals[i]);
        if (strncmp(scan->at, literals[i], length) == 0) {
            scan->at += length;
            return true;
        }
        if (left < length && memcmp(scan->at, literals[i], left) == 0) {
            return fail_cut_short(scan);
        }
    }
    if (scan->depth == 0) {
        return fail_expecting(scan, scan->at, "expected {; this does not look like JSON");
    }
    return fail_expecting(scan, scan->at,
                          isalpha((unsigned char)*scan->at)
                              ? "text needs double quotes, and true, false and null are lower case"
                              : "expected a value");
}

static bool scan_opener(Scan *scan) {
    if (scan->depth == MAX_DEPTH) {
        return fail_at(scan, scan->at, "nested deeper than the limit of 100 lists and objects");
    }
    bool object = *scan->at++ == '{';
    scan->closers[scan->depth++] = object ? '}' : ']';
    scan->wanted = object ? WANT_KEY : WANT_VALUE;
    return true;
}

static bool scan_value(Scan *scan) {
    if (!tally_value(scan)) {
        return false;
    }
    char first = *scan->at;
    if (first == '{' || first == '[') {
        return scan_opener(scan);
    }
    scan->wanted = WANT_COMMA;
    if (first == '"') {
        return pass_token(scan, token_skip_text(&scan->at));
    }
    if ((first >= '0' && first <= '9') || first == '-' || first == '+' || first == '.') {
        return pass_token(scan, token_skip_number(&scan->at));
    }
    return scan_literal(scan);
}

static bool scan_key(Scan *scan) {
    const char *key = scan->at;
    if (*key != '"') {
        bool inside_number =
            isdigit((unsigned char)key[0]) && key[-1] == ',' && isdigit((unsigned char)key[-2]);
        return inside_number ? fail_at(scan, key - 1, "a comma inside a number; write 1.5 or 1000")
                             : fail_expecting(scan, key, "expected a key in double quotes");
    }
    if (!pass_token(scan, token_skip_text(&scan->at))) {
        return false;
    }
    if (scan->depth == 1 && scan->limits) {
        int row = names_find(NAMES(scan->limits), key + 1, (size_t)(scan->at - key) - 2);
        scan->limit = row == NO_NAME ? NULL : &scan->limits[row];
        scan->tally = 0;
    }
    scan->wanted = WANT_COLON;
    return true;
}

static bool scan_colon(Scan *scan) {
    if (*scan->at != ':') {
        return fail_expecting(scan, scan->token_end, "expected a colon after the key");
    }
    scan->at++;
    scan->wanted = WANT_VALUE;
    return true;
}

static bool scan_comma(Scan *scan) {
    if (scan->depth == 0) {
        return fail_expecting(scan, scan->at, "more text after the end of the JSON");
    }
    if (*scan->at != ',') {
        /* The comma belongs after the last value, which is often on the line before. */
        return fail_expecting(scan, scan->token_end, "expected a comma");
    }
    scan->at++;
    scan->wanted = scan->closers[scan->depth - 1] == '}' ? WANT_KEY : WANT_VALUE;
    return true;
}

static bool scan_closer(Scan *scan) {
    char closer = scan->closers[scan->depth - 1];
    if (*scan->at != closer) {
        return fail_at(scan, scan->at,
                       closer == ']' ? "expected ] to close the list"
                                     : "expected } to close the object");
    }
    if (last_token(scan) == ',') {
        return fail_at(scan, scan->token_end - 1, "a trailing comma; remove it");
    }
    scan->at++;
    scan->depth--;
    scan->wanted = WANT_COMMA;
    return true;
}

static bool scan_token(Scan *scan) {
    bool may_close = scan->depth > 0 && scan->wanted != WANT_COLON && last_token(scan) != ':';
    if (may_close && (*scan->at == ']' || *scan->at == '}')) {
        return scan_closer(scan);
    }
    switch (scan->wanted) {
    case WANT_VALUE:
        return scan_value(scan);
    case WANT_KEY:
        return scan_key(scan);
    case WANT_COLON:
        return scan_colon(scan);
    default:
        return scan_comma(scan);
    }
}

static bool token_follows(Scan *scan) {
    scan->token_end = scan->at;
    while (*scan->at == ' ' || *scan->at == '\n' || *scan->at == '\r' || *scan->at == '\t') {
        scan->at++;
    }
    return scan->at < scan->end;
}

static bool looks_like_utf16(const char *text, size_t size) {
    return size >= 2 && (memcmp(text, "\xff\xfe", 2) == 0 || memcmp(text, "\xfe\xff", 2) == 0 ||
                         memcmp(text, "{\0", 2) == 0 || memcmp(text, "\0{", 2) == 0);
}

bool json_check_syntax(const char *text, size_t size, const ListLimit *limits, Problems *problems) {
    const char *start = strncmp(text, "\ufeff", 3) == 0 ? text + 3 : text;
    Scan scan = {
        .start = start, .at = start, .end = text + size, .limits = limits, .problems = problems};
    if (looks_like_utf16(text, size)) {
        return fail_at(&scan, start, "the file is UTF-16; save it as UTF-8");
    }
    while (token_follows(&scan)) {
        if (!scan_token(&scan)) {
            return false;
        }
    }
    if (scan.depth > 0) {
        return fail_cut_short(&scan);
    }
    return scan.wanted == WANT_COMMA || fail_at(&scan, start, "the file is empty");
}
