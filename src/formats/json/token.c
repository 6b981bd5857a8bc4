#include "formats/json/token.h"
#include "pecking/formats/words.h"
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { ESCAPE_BYTES = sizeof "\\u0000" - 1, LONGEST_NUMBER = 63 /* that cJSON reads */ };

/* The code in a \u escape, or -1. */
static long escaped_code(const char *at) {
    char digits[5] = "";
    if (at[0] != '\\' || at[1] != 'u') {
        return -1;
    }
    for (int i = 0; i < 4; i++) {
        if (!isxdigit((unsigned char)at[2 + i])) {
            return -1;
        }
        digits[i] = at[2 + i];
    }
    return strtol(digits, NULL, 16);
}

static const char *skip_escape(const char **at) {
    if ((*at)[1] && strchr("\"\\/bfnrt", (*at)[1])) {
        *at += 2;
        return NULL;
    }
    long code = escaped_code(*at);
    if (code < 0) {
        return "unknown escape; write a backslash as \\\\";
    }
    if (code == 0) {
        return "text cannot hold \\u0000";
    }
    bool starts_pair = (code & 0xfc00) == 0xd800;
    if (starts_pair ? (escaped_code(*at + ESCAPE_BYTES) & 0xfc00) != 0xdc00
                    : (code & 0xfc00) == 0xdc00) {
        return "this \\u escape is only half of a character";
    }
    *at += starts_pair ? 2 * ESCAPE_BYTES : ESCAPE_BYTES;
    return NULL;
}

static const char *skip_unusual_character(const char **at) {
    switch (**at) {
    case '\\':
        return skip_escape(at);
    case '\n':
    case '\r':
        return "the line ends inside quotes; close them, or write a line break as \\n";
    case '\t':
        return "a tab inside quotes; use spaces, or write it as \\t";
    default:
        break;
    }
    if ((unsigned char)**at < ' ') {
        return "a control character inside quotes";
    }
    size_t length = utf8_length(*at);
    *at += length;
    return length ? NULL : "this character is not UTF-8; save the file as UTF-8";
}

const char *token_skip_text(const char **at) {
    const char *cause = NULL;
    for (++*at; !cause && **at != '"';) {
        if (**at >= ' ' && **at <= '~' && **at != '\\') {
            ++*at;
        } else {
            cause = skip_unusual_character(at);
        }
    }
    *at += !cause;
    return cause;
}

static bool skip_digits(const char **at) {
    const char *start = *at;
    while (**at >= '0' && **at <= '9') {
        ++*at;
    }
    return *at > start;
}

const char *token_skip_number(const char **at) {
    const char *start = *at;
    *at += **at == '-';
    if (**at == '0' && isdigit((unsigned char)(*at)[1])) {
        return "a number cannot start with an extra 0";
    }
    if (!skip_digits(at)) {
        return "a number starts with a digit, as in 0.5 or -2";
    }
    if (**at == '.') {
        ++*at;
        if (!skip_digits(at)) {
            return "expected a digit after the decimal point";
        }
    }
    if (**at == 'e' || **at == 'E') {
        *at += 1 + ((*at)[1] == '+' || (*at)[1] == '-');
        if (!skip_digits(at)) {
            return "expected a digit in the exponent";
        }
    }
    if (*at - start > LONGEST_NUMBER) {
        *at = start;
        return "this number has too many digits";
    }
    return NULL;
}

const char *token_stray_cause(const char *at) {
    static const char comment[] = "JSON has no comments; keep notes in a key such as \"_note\"";
    static const char curly[] = "a curly (smart) quote; use the straight one, \"";
    static const char no_break[] = "a no-break space; replace it with a plain space";
    static const char invisible[] = "an invisible character; delete it";
    static const struct {
        const char *start, *cause;
    } strays[] = {
        {"//", comment},
        {"/*", comment},
        {"#", comment},
        {"\u201c", curly},
        {"\u201d", curly},
        {"\u201e", curly},
        {"\u2018", curly},
        {"\u2019", curly},
        {"\u00a0", no_break},
        {"\u202f", no_break},
        {"\u200b", invisible},
        {"\ufeff", invisible},
        {"'", "a single quote; text goes in double quotes"},
        {"```", "a Markdown code fence; delete this line"},
        {"NaN", "NaN is not a number that JSON has"},
        {"Infinity", "Infinity is not a number that JSON has"},
        {"\u2212", "a typeset minus sign; use a hyphen, -"},
    };
    for (size_t i = 0; i < sizeof strays / sizeof strays[0]; i++) {
        if (strncmp(at, strays[i].start, strlen(strays[i].start)) == 0) {
            return strays[i].cause;
        }
    }
    return (unsigned char)*at < ' ' ? "a control character; this may not be a text file" : NULL;
}
