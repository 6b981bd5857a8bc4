/* Windows makes a program choose between always having a console and never having one, so this is
 * linked twice: as pecking-order.exe for commands, and as "Pecking Order.exe" to double-click. */
#include "app/cli/command_line.h"
#include "pecking/formats/system.h"
#include <SDL_hints.h>
#include <fcntl.h>
#include <io.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

/* Windows' shells leave levels\*.json as it is, and this asks the C library to expand it. */
int _dowildcard = -1;

enum { MOST_BYTES_SHOWN = 2000 };

/* mingw-w64's printf hands a console one byte at a time, which tears an accented letter in two.
 * The linker sends every printf here first, to be handed over whole. */
int __real___mingw_vfprintf(FILE *out, const char *format, va_list arguments);
__attribute__((format(gnu_printf, 2, 0))) int __wrap___mingw_vfprintf(FILE *out, const char *format,
                                                                      va_list arguments);

int __wrap___mingw_vfprintf(FILE *out, const char *format, va_list arguments) {
    if (!_isatty(_fileno(out))) {
        return __real___mingw_vfprintf(out, format, arguments);
    }
    char *text = NULL;
    int length = __mingw_vasprintf(&text, format, arguments);
    bool printed =
        length >= 0 && fflush(out) == 0 && _write(_fileno(out), text, (unsigned)length) >= 0;
    free(text);
    return printed ? length : -1;
}

static int run_in_console(int argc, char *argv[]) {
    /* The same bytes as on other systems, with no carriage returns added. */
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    UINT usual_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    int status = command_line_run(argc, argv);
    SetConsoleOutputCP(usual_code_page);
    return status;
}

/* In the mode, D deletes the file when the program ends. */
static bool keep_messages(void) {
    char folder[PATH_ROOM];
    char path[PATH_ROOM];
    bool named = GetTempPathA(sizeof folder, folder) && GetTempFileNameA(folder, "hen", 0, path);
    FILE *file = named ? fopen(path, "w+bD") : NULL;
    if (file) {
        *stderr = *file; /* Wine's freopen refuses a stream that was never open */
    }
    return file != NULL;
}

/* The last ones, since what stopped the game comes after any warnings. */
static void show_messages(void) {
    char text[MOST_BYTES_SHOWN + 1] = "";
    long size = ftell(stderr);
    fseek(stderr, size > MOST_BYTES_SHOWN ? size - MOST_BYTES_SHOWN : 0, SEEK_SET);
    text[fread(text, 1, MOST_BYTES_SHOWN, stderr)] = '\0';
    MessageBoxA(NULL, text, "Pecking Order cannot go on", MB_ICONERROR);
}

static int run_without_console(int argc, char *argv[]) {
    bool kept = keep_messages();
    int status = command_line_run(argc, argv);
    if (status != 0 && kept) {
        show_messages();
    }
    return status;
}

int main(int argc, char *argv[]) {
    /* Otherwise Windows draws the game small on a dense screen, and stretches it. */
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    bool is_heard = GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
    return (is_heard ? run_in_console : run_without_console)(argc, argv);
}
