/* One level open in the editor. The game keeps it while other screens come and go, so a trial run
 * comes back to the same view, tool and history. */
#pragma once
#include "app/editor/preview.h"
#include "app/editor/proofreader.h"
#include "app/editor/reach.h"
#include "app/editor/typing.h"
#include "app/editor/widgets.h"
#include "app/play/course.h"

typedef struct Game Game;

typedef enum {
    TOOL_BRUSH,
    TOOL_BOX,
    TOOL_FILL,
    TOOL_ERASE,
    TOOL_SELECT,
    TOOL_LINK,
    TOOL_PLACE,
    TOOL_PLAY, /* for one click, which says where */
    TOOL_COUNT,
} Tool;

typedef struct Gesture Gesture;

/* What the held mouse button is doing. */
typedef struct {
    const Gesture *gesture; /* NULL when none is held */
    Uint8 button;
    SDL_Point from, last; /* cells */
    Vec2 pointer;         /* where it last was */
    Tile tile;            /* being painted */
    SDL_Point grasp;      /* from what is moved to the cursor; or the side being resized */
} Drag;

typedef struct {
    char text[400];
    int32_t ticks_left;
    bool bad;
} Notice;

enum { NO_REACH = -1 };

struct Editor {
    Game *game;
    Document *document;
    char *path;
    uint32_t file_mark; /* of the file as last read or saved, to notice another program's save */
    bool from_title;    /* else leaving it ends the program */
    bool quitting;      /* the question about unsaved work was raised by a wish to quit */
    bool finished;      /* it is being left, and its work is saved or given up */

    Lens lens;
    Preview preview;
    Proofreader proofreader;
    Widgets widgets;
    Notice notice;
    bool grid_hidden, keys_shown;
    int reach_form; /* a Form, or NO_REACH */
    Reach reach;

    Tool tool, tool_before_play;
    Tile tile;
    EntityType placing;
    int32_t placing_team;
    int32_t selected; /* NO_ENTITY shows the level's own settings */
    int32_t linking;  /* the entity that a link is being drawn from, or NO_ENTITY */
    Vec2 pointer;
    int32_t resting_ticks; /* since the pointer last moved */
    Drag drag;
    Typing typing;
    int field; /* being typed into */

    int32_t flock; /* hens for a trial from the cursor, counting the leader */
    Course trial;
    uint32_t narrated_layout;
};

/* Opens the file, or a new level if there is none. NULL when it cannot, with an error added. */
Editor *editor_open(Game *game, const char *path, Problems *problems);
void editor_close(Editor *editor);
/* False when it has shown why not. */
bool editor_save(Editor *editor);
/* Leaves it, with no question. */
void editor_finish(Editor *editor);
/* For a wish to quit: if work would be lost it puts the question, and returns true. */
bool editor_asks_before_quitting(Editor *editor);
/* The file's name without its folder. */
const char *editor_file_name(const Editor *editor);

/* Shows a line over the map for a few seconds. */
__attribute__((format(printf, 3, 4))) void editor_tell(Editor *editor, bool bad, const char *format,
                                                       ...);

/* Whether the pointer is on the map's part of the screen, and not on a bar or a widget. */
bool editor_points_at_map(const Editor *editor);
/* The cell under the pointer, which may be outside the level. */
SDL_Point editor_cursor(const Editor *editor);
/* NULL when nothing is selected, or what is selected has no known type or cell. */
const Entity *editor_selection(const Editor *editor);
