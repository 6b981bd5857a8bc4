#include "app/game.h"
#include "pecking/formats/words.h"
#include "pecking/sim/observe.h"
#include <math.h>

/* In screen units. */
static const float width = 164, margin = 7, line_height = 10, graph_height = 30, text_size = 5.5F;
static const float budget_ms = 1000.0F / TICKS_PER_SECOND;
static const int64_t renewal = NANOSECONDS_PER_SECOND / 4;

static int64_t now(const Game *game) {
    return game->pacer.clock.now(game->pacer.clock.context);
}

void overlay_hear(Game *game, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN && event->key.keysym.scancode == SDL_SCANCODE_F3 &&
        !event->key.repeat && !game->controller.heard.played) {
        game->overlay.shown = !game->overlay.shown;
        game->overlay.summed_at = game->pacer.last_frame - renewal;
        if (!game->overlay.shown) {
            narrate(&game->narrator, TOPIC_OVERLAY, "off");
        }
    }
}

void overlay_note_ticks(Game *game, int ticks) {
    int64_t began = game->pacer.last_frame;
    game->overlay.frame = (FrameCost){began, now(game) - began, 0, ticks};
}

void overlay_note_drawn(Game *game) {
    Overlay *overlay = &game->overlay;
    overlay->frame.working = now(game) - overlay->frame.began;
    frame_log_add(&overlay->log, overlay->frame);
}

/* Of the level that is played, or that runs behind the title. */
static int32_t hen_count(const Game *game) {
    const Screen *bottom = game->screens.items[0];
    const World *world = play_world(bottom) ? play_world(bottom) : title_world(bottom);
    return world ? world_info(world).hens - world_info(world).freed : 0;
}

static Phrase renderer_described(const Game *game) {
    SDL_RendererInfo info = {.name = "unknown"};
    SDL_GetRendererInfo(game->window.renderer, &info);
    Phrase phrase;
    SDL_snprintf(phrase.text, sizeof phrase.text, "%s on the %s, %s detail", info.name,
                 canvas_has_gpu(game->painter.canvas) ? "GPU" : "CPU",
                 canvas_low_detail(game->painter.canvas) ? "low" : "high");
    return phrase;
}

static void renew_summary(Game *game) {
    Overlay *overlay = &game->overlay;
    FrameSummary summary = frame_log_summary(&overlay->log);
    overlay->summary = summary;
    overlay->summed_at = game->pacer.last_frame;
    narrate(&game->narrator, TOPIC_OVERLAY,
            "tick %.2f worst %.2f frame %.1f worst %.1f fps %.0f hens %d %s", summary.tick.now,
            summary.tick.worst, summary.frame.now, summary.frame.worst, summary.frames_per_second,
            (int)hen_count(game), renderer_described(game).text);
}

static void write_left(const Painter *painter, Vec2 at, const char *text, SDL_Color colour) {
    text_draw(painter->font, text, at,
              (TextStyle){text_size, colour, ALIGN_LEFT, width - 2 * margin});
}

static void write_right(const Painter *painter, Vec2 at, const char *text) {
    text_draw(painter->font, text, at, (TextStyle){text_size, COLOUR_CREAM, ALIGN_RIGHT, 0});
}

static void write_reading(const Painter *painter, Vec2 at, const char *name, Reading reading,
                          SDL_Color colour) {
    Phrase phrase;
    write_left(painter, at, name, colour);
    SDL_snprintf(phrase.text, sizeof phrase.text, "%.2f ms", reading.now);
    write_right(painter, (Vec2){at.x + 80, at.y}, phrase.text);
    SDL_snprintf(phrase.text, sizeof phrase.text, "worst %.1f", reading.worst);
    write_right(painter, (Vec2){at.x + width - 2 * margin, at.y}, phrase.text);
}

static void draw_bar(Canvas *canvas, Box column, int64_t cost, SDL_Color colour) {
    float height = column.h * fminf(in_milliseconds(cost) / (2 * budget_ms), 1);
    canvas_fill(canvas, (Box){column.x, column.y + column.h - height, column.w, height}, colour,
                colour);
}

/* A bar a frame, with its ticks at the foot. The line across the middle is a sixtieth of a second.
 */
static void draw_graph(Canvas *canvas, const FrameLog *log, Box box) {
    const SDL_Color faint = colour_faded(COLOUR_CREAM, 0.1F);
    const SDL_Color line = colour_faded(COLOUR_CREAM, 0.6F);
    canvas_fill(canvas, box, faint, faint);
    for (int age = 0; age < log->count; age++) {
        FrameCost frame = frame_log_at(log, age);
        float pitch = box.w / LOGGED_FRAMES;
        Box column = {box.x + box.w - pitch * (float)(age + 1), box.y, pitch, box.h};
        bool late = in_milliseconds(frame.working) > budget_ms;
        draw_bar(canvas, column, frame.working, late ? COLOUR_COMB : COLOUR_LEAF);
        draw_bar(canvas, column, frame.ticking, COLOUR_CORN);
    }
    canvas_fill(canvas, (Box){box.x, box.y + box.h / 2, box.w, 0.5F}, line, line);
}

static void draw_panel(const Game *game) {
    const Painter *painter = &game->painter;
    FrameSummary summary = game->overlay.summary;
    /* Under the clock, which has the corner. */
    Box panel = {canvas_size(painter->canvas).x - width - 10, 36, width,
                 4 * line_height + graph_height + 2 * margin};
    Vec2 at = {panel.x + margin, panel.y + margin + text_size / 2};
    Phrase rate;
    SDL_snprintf(rate.text, sizeof rate.text, "%.0f frames a second", summary.frames_per_second);
    canvas_fill_round(painter->canvas, panel, 6, colour_faded(COLOUR_INK, 0.9F));
    write_left(painter, at, rate.text, COLOUR_CREAM);
    write_right(painter, (Vec2){panel.x + width - margin, at.y},
                how_many(hen_count(game), "hen").text);
    at.y += line_height;
    write_reading(painter, at, "Frame", summary.frame, COLOUR_LEAF);
    at.y += line_height;
    write_reading(painter, at, "Tick", summary.tick, COLOUR_CORN);
    draw_graph(painter->canvas, &game->overlay.log,
               (Box){at.x, at.y + margin, width - 2 * margin, graph_height});
    at.y += graph_height + 2 * margin;
    write_left(painter, at, renderer_described(game).text, COLOUR_CREAM);
}

void overlay_draw(Game *game) {
    if (!game->overlay.shown) {
        return;
    }
    if (game->pacer.last_frame - game->overlay.summed_at >= renewal) {
        renew_summary(game);
    }
    canvas_use_screen(game->painter.canvas);
    draw_panel(game);
}
