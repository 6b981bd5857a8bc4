#include "pecking/formats/problems.h"
#include "pecking/formats/words.h"
#include <stdarg.h>

bool problems_have_room(const Problems *problems, Severity severity) {
    return (severity == SEVERITY_ERROR ? problems->errors : problems->warnings) < PROBLEMS_KEPT;
}

Problem *problems_add(Problems *problems, Severity severity, const char *format, ...) {
    bool kept = problems_have_room(problems, severity);
    problems->errors += severity == SEVERITY_ERROR;
    problems->warnings += severity == SEVERITY_WARNING;
    if (!kept) {
        return NULL;
    }
    Problem *problem = &problems->items[problems->count++];
    *problem = (Problem){.severity = severity};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->text, sizeof problem->text, format, arguments);
    va_end(arguments);
    return problem;
}

void problems_print(const Problems *problems, const char *file, FILE *out) {
    if (problems->note[0]) {
        fprintf(out, "%s: %s\n", file, problems->note);
    }
    for (int32_t i = 0; i < problems->count; i++) {
        const Problem *problem = &problems->items[i];
        const char *label = problem->severity == SEVERITY_WARNING ? "warning: " : "";
        if (problem->line > 0) {
            fprintf(out, "%s:%d:%d: %s%s\n", file, problem->line, problem->column, label,
                    problem->text);
        } else {
            fprintf(out, "%s: %s%s\n", file, label, problem->text);
        }
    }
    int32_t unlisted = problems->errors + problems->warnings - problems->count;
    if (unlisted > 0) {
        fprintf(out, "%s: and %s more\n", file, grouped(unlisted).text);
    }
}
