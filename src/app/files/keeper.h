/* Looks after one file of the preference folder: tells the player when it is damaged or cannot be
 * written, and knows when to try again. */
#pragma once
#include "app/shell/toasts.h"
#include "pecking/formats/kept_file.h"

enum { KEEPER_RETRY_SECONDS = 10, KEEPER_IDLE_SECONDS = 60 };

typedef struct {
    char *path;     /* NULL when there is no folder */
    char title[24]; /* as the player knows it, such as "Slot 2" or "Settings" */
    const KeptFormat *format;
    Toasts *toasts;
    KeptState found; /* by keeper_open */
    bool unwritten;  /* there are changes that the file lacks */
    bool failing;    /* the last write failed, and the player has been told */
    int64_t waited;  /* nanoseconds since it has been unwritten, or since that failure */
    int64_t last_asked;
} Keeper;

/* The file's content, for the caller to destroy, or NULL. The folder ends in a slash, or is NULL.
 */
void *keeper_open(Keeper *keeper, const char *folder, const char *name, const char *title,
                  const KeptFormat *format, Toasts *toasts);
void keeper_close(Keeper *keeper);

/* Its file is a newer version's or could not be read, and so is never written. */
bool keeper_is_barred(const Keeper *keeper);

bool keeper_write(Keeper *keeper, const void *content);
/* For a change that can wait. */
void keeper_note_change(Keeper *keeper);
/* Ask each frame, and write if so: a change has waited long enough, or a failure has. */
bool keeper_is_due(Keeper *keeper, int64_t now);
/* The same, but while the game is `busy` with play only a failure is worth waiting on the disk. */
bool keeper_is_due_unless(Keeper *keeper, int64_t now, bool busy);
/* False when it has told the player why it cannot. */
bool keeper_erase(Keeper *keeper);
