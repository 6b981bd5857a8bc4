#include "app/narrator/narrator.h"
#include <stdarg.h>
#include <string.h>

static const char *const topic_names[TOPIC_COUNT] = {
    [TOPIC_WINDOW] = "window",     [TOPIC_FOCUS] = "focus",   [TOPIC_SCREEN] = "screen",
    [TOPIC_SELECT] = "select",     [TOPIC_LEVEL] = "level",   [TOPIC_STATUS] = "status",
    [TOPIC_INPUT] = "input",       [TOPIC_TICK] = "tick",     [TOPIC_RESULT] = "result",
    [TOPIC_LOOK] = "look",         [TOPIC_TARGET] = "target", [TOPIC_PECK] = "peck",
    [TOPIC_FORM] = "form",         [TOPIC_EVENT] = "event",   [TOPIC_REWIND] = "rewind",
    [TOPIC_BUTTON] = "button",     [TOPIC_VIEW] = "view",     [TOPIC_CURSOR] = "cursor",
    [TOPIC_TOOL] = "tool",         [TOPIC_REACH] = "reach",   [TOPIC_TYPING] = "typing",
    [TOPIC_DOCUMENT] = "document", [TOPIC_NOTICE] = "notice", [TOPIC_RELOAD] = "reload",
    [TOPIC_CHOICES] = "choices",   [TOPIC_PARTY] = "party",   [TOPIC_SEED] = "seed",
    [TOPIC_TEAMS] = "teams",       [TOPIC_PLAYER] = "player", [TOPIC_TOAST] = "toast",
    [TOPIC_STAMPEDE] = "stampede", [TOPIC_CLOCK] = "clock",   [TOPIC_OVERLAY] = "overlay",
};

void narrate(Narrator *narrator, Topic topic, const char *format, ...) {
    if (!narrator->out) {
        return;
    }
    char line[NARRATOR_LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    /* A level's name must not be able to start a line of its own. */
    for (char *end = line; (end = strpbrk(end, "\r\n"));) {
        *end = ' ';
    }
    if (strcmp(line, narrator->said[topic]) != 0) {
        memcpy(narrator->said[topic], line, strlen(line) + 1);
        fprintf(narrator->out, "%s %s\n", topic_names[topic < TOPIC_PLAYER ? topic : TOPIC_PLAYER],
                line);
        fflush(narrator->out);
    }
}

void narrator_forget(Narrator *narrator, Topic topic) {
    narrator->said[topic][0] = '\0';
}

void narrator_begin_screen(Narrator *narrator) {
    for (Topic topic = TOPIC_SCREEN; topic < TOPIC_COUNT; topic++) {
        narrator_forget(narrator, topic);
    }
}
