/* Lines of news. The round's go under the clock, and so do a lone player's; with several players,
 * each one's cover the top line of their card, and so none of the arena. */
#include "view/actors/motion.h"
#include "view/hud/brawl/state.h"

#define NAME_SECONDS 3.0F
#define PADDING 0.45F /* of its height */

static float presence(const Sheet *sheet, const Banner *banner) {
    float in = hud_seconds_since(sheet->hud, banner->shown_at, sheet->blend);
    float left = -hud_seconds_since(sheet->hud, banner->hidden_at, sheet->blend);
    return clamped(fminf(in, left) * TICKS_PER_SECOND / BANNER_FADE_TICKS, 0, 1);
}

/* It unrolls from the middle of `room`, as far as its words need unless it `fills` it. */
static void draw_banner(const Sheet *sheet, const Banner *banner, KeyCap tower, Box room,
                        bool fills) {
    const Painter *painter = sheet->painter;
    float shown = presence(sheet, banner);
    if (shown <= 0) {
        return;
    }
    float size = room.h * 0.4F;
    float key = banner->names_tower_key ? prompt_width(painter, tower, "") : 0;
    float trim = room.h + 3 + key + PADDING * room.h;
    float text = fminf(text_width(painter->font, banner->text, size), room.w - trim);
    float width = fills ? room.w : text + trim;
    Box pill = box_around(box_centre(room), width * ease_spring(shown * 1.3F), room.h);
    canvas_fill_round(painter->canvas, box_grown(pill, 1), room.h / 2 + 1, COLOUR_CREAM);
    canvas_fill_round(painter->canvas, pill, room.h / 2,
                      banner->urgent ? COLOUR_BARN : COLOUR_PLUM);
    if (shown < 0.4F) {
        return;
    }
    Vec2 at = {box_centre(room).x - (text + trim) / 2 + room.h + 3, box_centre(room).y};
    paint_icon(painter, banner->icon, (Vec2){at.x - room.h / 2 - 1, at.y}, room.h / 21);
    text_draw(painter->font, banner->text, at,
              (TextStyle){size, COLOUR_CREAM, ALIGN_LEFT, room.w - trim});
    if (banner->names_tower_key) {
        paint_prompt(painter, tower, "", (Vec2){at.x + text + 5, at.y});
    }
}

/* Returns the room that it takes. */
static float draw_arena_name(const Sheet *sheet) {
    const char *name = world_level(sheet->hud->world)->name;
    float shown = 1 - ramp(sheet->seconds, NAME_SECONDS - 0.4F, NAME_SECONDS);
    if (!name || sheet->cues->hides_name || shown <= 0) {
        return 0;
    }
    Box room = sheet->layout.banners;
    text_draw(sheet->painter->font, name, box_centre(room),
              (TextStyle){13, colour_faded(COLOUR_CREAM, shown), ALIGN_CENTRE, room.w});
    return BANNER_PITCH * shown;
}

void brawl_draw_banners(const Sheet *sheet) {
    const BrawlHud *brawl = sheet->brawl;
    const Banner *stack[] = {&brawl->frenzy, &brawl->weather, &brawl->cards[0].banner};
    bool alone = brawl->info.player_count == 1;
    Box room = box_moved(sheet->layout.banners, 0, draw_arena_name(sheet));
    for (size_t i = 0; i < SDL_arraysize(stack) - !alone; i++) {
        draw_banner(sheet, stack[i], keys_of_player(sheet->cues, 0).tower, room, false);
        room.y += BANNER_PITCH * ramp(presence(sheet, stack[i]), 0, 0.6F);
    }
    for (int32_t player = 0; !alone && player < brawl->info.player_count; player++) {
        Box card = sheet->layout.cards[player];
        draw_banner(sheet, &brawl->cards[player].banner, keys_of_player(sheet->cues, player).tower,
                    (Box){card.x + 11, card.y - 2, card.w - 11, 15}, true);
    }
}
