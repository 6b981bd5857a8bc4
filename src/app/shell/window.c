#include "app/shell/window.h"
#include "pecking/view/gpu.h"
#include <SDL_image.h>

#define GAME_NAME "Pecking Order"

enum { WIDTH = 1280, HEIGHT = 720, MIN_WIDTH = 320, MIN_HEIGHT = 180, ICON_SIZE = 128 };
enum { USUAL_REFRESH_RATE = 60 };

/* With no display SDL falls back, without a word, to a driver that shows nothing. */
static bool start_video(void) {
    const char *chosen = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        char cause[200];
        SDL_strlcpy(cause, SDL_GetError(), sizeof cause);
        SDL_SetError("no display to open a window on (%s)", cause);
        return false;
    }
    const char *driver = SDL_GetCurrentVideoDriver();
    bool blind = SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0 ||
                 SDL_strcmp(driver, "evdev") == 0;
    if (blind && !(chosen && *chosen)) {
        SDL_SetError("no display to open a window on; check, sim and shot need none");
        return false;
    }
    return true;
}

static bool set_icon(Window *window, const char *assets_folder) {
    char *path = NULL;
    if (SDL_asprintf(&path, "%s/icon.svg", assets_folder) < 0) {
        return false;
    }
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    SDL_Surface *icon = file ? IMG_LoadSizedSVG_RW(file, ICON_SIZE, ICON_SIZE) : NULL;
    bool loaded = icon != NULL;
    if (loaded) {
        SDL_SetWindowIcon(window->handle, icon);
        SDL_FreeSurface(icon);
    } else {
        SDL_SetError("%s: %s", path, file ? "not an SVG drawing" : "cannot be opened");
    }
    if (file) {
        SDL_RWclose(file);
    }
    SDL_free(path);
    return loaded;
}

/* Wayland and a browser show a picture only through OpenGL. */
static bool can_show_plain_pixels(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return SDL_strcmp(driver, "x11") == 0 || SDL_strcmp(driver, "windows") == 0;
}

/* With no GPU the canvas paints each frame itself, and an imitation of one would only be a slow way
 * to copy that to the screen. A renderer that SDL_RENDER_DRIVER names is kept. */
static SDL_Renderer *open_renderer(SDL_Window *handle) {
    if (!can_show_plain_pixels()) {
        return SDL_CreateRenderer(handle, -1, SDL_RENDERER_PRESENTVSYNC);
    }
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_Renderer *renderer = SDL_CreateRenderer(handle, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!renderer || renderer_has_gpu(renderer) || SDL_GetHint(SDL_HINT_RENDER_DRIVER)) {
        return renderer;
    }
    SDL_DestroyRenderer(renderer);
    return SDL_CreateRenderer(handle, -1, SDL_RENDERER_SOFTWARE);
}

bool window_open(Window *window, const char *assets_folder) {
    /* By its class a desktop matches the window with its entry, under X11 and Wayland alike. */
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", "pecking-order", 0);
    SDL_SetHint(SDL_HINT_APP_NAME, GAME_NAME);
    if (!start_video()) {
        return false;
    }
    SDL_Rect room = {0, 0, WIDTH, HEIGHT};
    SDL_GetDisplayUsableBounds(0, &room);
    window->handle = SDL_CreateWindow(GAME_NAME, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      SDL_min(WIDTH, room.w), SDL_min(HEIGHT, room.h),
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window->handle) {
        return false;
    }
    SDL_SetWindowMinimumSize(window->handle, MIN_WIDTH, MIN_HEIGHT);
    /* Otherwise an input method may take held keys for typing. */
    SDL_StopTextInput();
    /* The game itself decides which finger stands in for the mouse. */
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    window->renderer = open_renderer(window->handle);
    window->vsync = true;
    return window->renderer && set_icon(window, assets_folder);
}

void window_close(Window *window) {
    if (window->renderer) {
        SDL_DestroyRenderer(window->renderer);
    }
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
    *window = (Window){0};
}

void window_show_level_name(Window *window, const char *name) {
    char *title = NULL;
    if (name) {
        SDL_asprintf(&title, "%s - " GAME_NAME, name);
    }
    SDL_SetWindowTitle(window->handle, title ? title : GAME_NAME);
    SDL_free(title);
}

bool window_is_full_screen(const Window *window) {
    return SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
}

void window_set_full_screen(Window *window, bool full_screen) {
    if (full_screen != window_is_full_screen(window)) {
        SDL_SetWindowFullscreen(window->handle, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

void window_set_vsync(Window *window, bool vsync) {
    if (vsync != window->vsync) {
        window->vsync = vsync;
        SDL_RenderSetVSync(window->renderer, vsync);
    }
}

int window_frame_rate(const Window *window) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    /* A little over the display's rate, so that where vsync works it alone sets the pace. */
    return (mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_REFRESH_RATE) + 2;
}

Vec2 window_pointer(const Window *window, int x, int y, Vec2 picture_size) {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window->handle, &width, &height);
    return (Vec2){((float)x + 0.5F) * picture_size.x / (float)width,
                  ((float)y + 0.5F) * picture_size.y / (float)height};
}
