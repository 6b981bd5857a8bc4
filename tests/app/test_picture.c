/* The picture in windows of odd shapes and densities, and the pointer over it. */
#include "rig.h"
#include "view/canvas/state.h"

typedef struct {
    int width, height; /* of the window */
    float density;     /* pixels of the drawing area to each of the window's */
} Shape;

static const Shape shapes[] = {
    {320, 180, 1}, {320, 180, 1.5F}, {320, 180, 2}, {900, 180, 1}, {320, 640, 1}, {500, 140, 2},
};

static const SDL_Color unpainted = {255, 0, 255, 255};

/* A render target stands in for a dense display, which the dummy driver cannot have. */
static void take_shape(Rig *rig, Shape shape) {
    SDL_Renderer *renderer = rig->game->window.renderer;
    rig_resize(rig, shape.width, shape.height);
    SDL_Texture *area = SDL_CreateTexture(
        renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_TARGET,
        (int)((float)shape.width * shape.density), (int)((float)shape.height * shape.density));
    assert_non_null(area);
    assert_int_equal(SDL_SetRenderTarget(renderer, area), 0);
}

/* The picture as it is now, drawn over a colour that no art uses. */
static SDL_Surface *photograph(Rig *rig) {
    SDL_Renderer *renderer = rig->game->window.renderer;
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(renderer, &width, &height);
    Canvas *canvas = rig->game->painter.canvas;
    SDL_SetRenderDrawColor(renderer, unpainted.r, unpainted.g, unpainted.b, unpainted.a);
    SDL_RenderClear(renderer);
    canvas_use_screen(canvas);
    canvas_fill(canvas, canvas_visible(canvas), unpainted, unpainted);
    rig->now = rig->game->pacer.last_frame;
    game_frame(rig->game);
    SDL_Surface *photo =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32);
    assert_non_null(photo);
    assert_int_equal(
        SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGBA32, photo->pixels, photo->pitch),
        0);
    return photo;
}

/* The box around every pixel of about this colour, in pixels. It is empty when there is none. */
static SDL_Rect find_colour(const SDL_Surface *photo, SDL_Color colour) {
    SDL_Rect found = {0};
    for (int y = 0; y < photo->h; y++) {
        const Uint8 *pixel = (const Uint8 *)photo->pixels + y * photo->pitch;
        for (int x = 0; x < photo->w; x++, pixel += 4) {
            if (abs(pixel[0] - colour.r) + abs(pixel[1] - colour.g) + abs(pixel[2] - colour.b) <
                5) {
                SDL_UnionRect(&found, &(SDL_Rect){x, y, 1, 1}, &found);
            }
        }
    }
    return found;
}

static Rig *paused_on_restart(void) {
    Rig *rig = rig_open((PlayOptions){.level = THORNS});
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    rig_tap(rig, SDL_SCANCODE_DOWN);
    rig_tap(rig, SDL_SCANCODE_DOWN);
    rig_run(rig, 1);
    assert_string_equal(rig_selection(rig), "Restart");
    return rig;
}

TEST(the_picture_fills_any_drawing_area_undistorted_and_clicks_land_under_the_pointer) {
    for (size_t i = 0; i < SDL_arraysize(shapes); i++) {
        Rig *rig = paused_on_restart();
        take_shape(rig, shapes[i]);
        SDL_Surface *photo = photograph(rig);
        SDL_Rect button = find_colour(photo, COLOUR_GRASS);
        assert_int_equal(find_colour(photo, unpainted).w, 0);
        SDL_FreeSurface(photo);
        /* The face of the selected button is about 187 by 23.5 units. */
        assert_in_range(100 * button.h / SDL_max(button.w, 1), 11, 14);

        float density = shapes[i].density;
        int right = (int)((float)(button.x + button.w) / density);
        int middle = (int)(((float)button.y + (float)button.h / 2) / density);
        send_tap(SDL_SCANCODE_UP);
        send_click(right + 3, middle);
        game_frame(rig->game);
        assert_string_equal(rig_selection(rig), "Retry from checkpoint");
        send_click(right - 4, middle);
        game_frame(rig->game);
        assert_string_equal(rig_selection(rig), "Restart");
        assert_true(screens_are_leaving(&rig->game->screens));
        rig_close(rig);
    }
}

/* SDL's software renderer can take a GPU's batches too, slowly. */
static void pretend_to_have_a_gpu(Canvas *canvas) {
    canvas_forget_textures(canvas);
    canvas->has_gpu = true;
    canvas->atlas.renderer = canvas->renderer;
}

/* What a lost device does to the textures. */
static void wipe_textures(Rig *rig) {
    const Atlas *atlas = &rig->game->painter.canvas->atlas;
    assert_true(atlas->page_count > 0);
    void *blank = SDL_calloc(ATLAS_PAGE_SIDE, ATLAS_PAGE_SIDE * sizeof(Uint32));
    for (int page = 0; page < atlas->page_count; page++) {
        assert_int_equal(
            SDL_UpdateTexture(atlas->pages[page], NULL, blank, ATLAS_PAGE_SIDE * sizeof(Uint32)),
            0);
    }
    SDL_free(blank);
}

TEST(after_a_device_reset_the_picture_is_the_same) {
    Rig *rig = paused_on_restart();
    take_shape(rig, shapes[0]);
    pretend_to_have_a_gpu(rig->game->painter.canvas);
    SDL_Surface *before = photograph(rig);
    wipe_textures(rig);
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    SDL_Surface *after = photograph(rig);

    assert_memory_equal(before->pixels, after->pixels, (size_t)(before->pitch * before->h));
    SDL_FreeSurface(before);
    SDL_FreeSurface(after);
    rig_close(rig);
}

static float pixels_per_unit_after_playing_at(Rig *rig, int frame_rate) {
    rig->game->frame_rate = frame_rate;
    rig_run(rig, 3.5);
    return canvas_pixels_per_unit(rig->game->painter.canvas);
}

TEST(only_a_large_window_that_cannot_keep_up_is_drawn_coarsely_and_it_is_still_filled) {
    Rig *rig = rig_open((PlayOptions){.level = THORNS});
    rig_resize(rig, 2560, 450);
    assert_float_equal(pixels_per_unit_after_playing_at(rig, 30), 1.25F, 0);
    rig_resize(rig, 2600, 450);
    assert_float_equal(pixels_per_unit_after_playing_at(rig, 10), 0.625F, 0);
    SDL_Surface *photo = photograph(rig);
    assert_int_equal(photo->w, 2600);
    assert_int_equal(find_colour(photo, unpainted).w, 0);
    SDL_FreeSurface(photo);

    rig_resize(rig, 1280, 720);
    assert_float_equal(pixels_per_unit_after_playing_at(rig, 10), 2, 0);
    rig_close(rig);
}

TEST(alt_enter_and_f11_toggle_full_screen_and_choose_nothing) {
    Rig *rig = rig_open((PlayOptions){0});
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN,
                                       .state = SDL_PRESSED,
                                       .keysym = {SDL_SCANCODE_RETURN, .mod = KMOD_LALT}}});
    game_frame(rig->game);
    assert_true(window_is_full_screen(&rig->game->window));
    assert_string_equal(rig_screen(rig), "title");

    rig_tap(rig, SDL_SCANCODE_F11);
    assert_false(window_is_full_screen(&rig->game->window));
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_picture_fills_any_drawing_area_undistorted_and_clicks_land_under_the_pointer),
        cmocka_unit_test(after_a_device_reset_the_picture_is_the_same),
        cmocka_unit_test(
            only_a_large_window_that_cannot_keep_up_is_drawn_coarsely_and_it_is_still_filled),
        cmocka_unit_test(alt_enter_and_f11_toggle_full_screen_and_choose_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
