/* The manifest in packaging/windows/ makes UTF-8 the program's code page, so Windows' functions
 * that end in A take the game's paths as they are, and so does the C library. */
#include "pecking/formats/system.h"

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <ctype.h>
#include <direct.h>
#include <errno.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { RENAME_TRIES = 10, MILLISECONDS_BETWEEN_TRIES = 20 };

/* So that a failure is worded as on any other system. */
static int errno_for(DWORD error) {
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_INVALID_NAME:
        return ENOENT;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
        return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EBUSY;
    case ERROR_DISK_FULL:
        return ENOSPC;
    default:
        return EIO;
    }
}

static bool fail(void) {
    errno = errno_for(GetLastError());
    return false;
}

static bool has_drive(const char *path) {
    return isalpha((unsigned char)path[0]) && path[1] == ':';
}

const char *path_name(const char *path) {
    const char *name = has_drive(path) ? path + 2 : path;
    for (const char *slash; (slash = strpbrk(name, "/\\"));) {
        name = slash + 1;
    }
    return name;
}

bool path_is_rooted(const char *path) {
    return path[0] == '/' || path[0] == '\\' || has_drive(path);
}

/* Takes folders too, and stands in the way of no other program that is saving the file. */
static HANDLE open_to_look(const char *path) {
    return CreateFileA(path, FILE_READ_ATTRIBUTES,
                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static uint64_t joined(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

static PathStatus status_of(HANDLE file) {
    BY_HANDLE_FILE_INFORMATION found;
    FILE_BASIC_INFO times;
    if (GetFileType(file) != FILE_TYPE_DISK) {
        return (PathStatus){.kind = PATH_DEVICE};
    }
    if (!GetFileInformationByHandle(file, &found) ||
        !GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times)) {
        return (PathStatus){.kind = PATH_OUT_OF_REACH};
    }
    return (PathStatus){
        .kind = found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER : PATH_FILE,
        .size = (int64_t)joined(found.nFileSizeHigh, found.nFileSizeLow),
        .serial = joined(found.nFileIndexHigh, found.nFileIndexLow),
        /* A copy sets the second time back, and FAT does not keep the first. */
        .changed = (uint64_t)times.ChangeTime.QuadPart + (uint64_t)times.LastWriteTime.QuadPart,
    };
}

PathStatus path_status(const char *path) {
    HANDLE file = open_to_look(path);
    if (file == INVALID_HANDLE_VALUE) {
        bool absent = errno_for(GetLastError()) == ENOENT;
        return (PathStatus){.kind = absent ? PATH_ABSENT : PATH_OUT_OF_REACH};
    }
    PathStatus status = status_of(file);
    CloseHandle(file);
    return status;
}

bool path_is_link(const char *path) {
    DWORD attributes = GetFileAttributesA(path);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_REPARSE_POINT;
}

char *path_behind_links(const char *path) {
    HANDLE file = open_to_look(path);
    if (file == INVALID_HANDLE_VALUE) {
        return NULL;
    }
    char found[PATH_ROOM];
    DWORD length = GetFinalPathNameByHandleA(file, found, sizeof found, FILE_NAME_NORMALIZED);
    CloseHandle(file);
    return length > 0 && length < sizeof found ? _strdup(found) : NULL;
}

static HANDLE handle_of(FILE *stream) {
    return (HANDLE)_get_osfhandle(_fileno(stream)); /* NOLINT(performance-no-int-to-ptr) */
}

bool system_settle(FILE *out) {
    HANDLE file = handle_of(out);
    return fflush(out) == 0 &&
           (GetFileType(file) != FILE_TYPE_DISK || FlushFileBuffers(file) || fail());
}

/* Nothing can be renamed while it is open, and virus scanners open each new file for a moment. */
bool system_put_in_place(const char *draft, const char *path) {
    int tries = 0;
    while (!MoveFileExA(draft, path, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
        if (++tries == RENAME_TRIES) {
            return fail();
        }
        Sleep(MILLISECONDS_BETWEEN_TRIES);
    }
    return true;
}

bool system_make_folder(const char *path) {
    return _mkdir(path) == 0;
}

/* In UTF-16, because the other form has too little room for a long name in UTF-8. */
bool system_list_folder(const char *path, NameListener *hear, void *context) {
    char text[PATH_ROOM];
    wchar_t pattern[PATH_ROOM];
    snprintf(text, sizeof text, "%s%s*", path, *path_name(path) ? "\\" : "");
    MultiByteToWideChar(CP_UTF8, 0, text, -1, pattern, PATH_ROOM);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(pattern, &entry);
    if (search == INVALID_HANDLE_VALUE) {
        return fail();
    }
    do {
        WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, text, sizeof text, NULL, NULL);
        hear(context, text);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return true;
}

bool system_is_terminal(FILE *stream) {
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode);
}
#endif
