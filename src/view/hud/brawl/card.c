/* A player's card: who they are, how they stand, and how near they are to a tower. */
#include "pecking/view/names.h"
#include "view/actors/motion.h"
#include "view/hud/brawl/state.h"

#define PORTRAIT_ROOM 35.0F
#define SMALL_TEXT 6.5F
#define PIP_PITCH 5.2F
#define MOST_PROMPT_WIDTH 68.0F /* a key with a long name goes without its word */
#define SHAKE_SECONDS 0.4F

static float stir_of(const Sheet *sheet, Counter counter) {
    return hud_excitement(sheet->hud, counter, sheet->blend);
}

/* An icon and a number. Returns its right end. */
static float draw_tally(const Sheet *sheet, Icon icon, int32_t number, Vec2 left, float stir) {
    const Painter *painter = sheet->painter;
    Caption caption = caption_number(number);
    paint_icon(painter, icon, (Vec2){left.x + 4, left.y}, 0.55F + 0.3F * stir);
    text_draw(painter->font, caption.text, (Vec2){left.x + 9.5F, left.y - 1.5F * stir},
              (TextStyle){SMALL_TEXT, COLOUR_CREAM, ALIGN_LEFT, 0});
    return left.x + 9.5F + text_width(painter->font, caption.text, SMALL_TEXT);
}

/* A heart for each peck that she can still take. A lost one is smaller, as well as darker. */
static void draw_hearts(const Sheet *sheet, const Card *card, Vec2 middle) {
    int32_t left = HITS_TO_CAPTURE - card->hen.hits;
    float throb = left == 1 ? 0.12F * arch(fraction(sheet->seconds * 2.5F)) : 0;
    for (int32_t i = 0; i < HITS_TO_CAPTURE; i++) {
        Vec2 at = {middle.x + 9.5F * ((float)i - (HITS_TO_CAPTURE - 1) / 2.0F), middle.y};
        bool changed = i == left - card->hits.fell;
        float stir = changed ? 0.5F * stir_of(sheet, card->hits) : 0;
        if (i < left) {
            paint_icon(sheet->painter, ICON_HEART, at, 0.6F + throb + stir);
        } else {
            paint_missing_icon(sheet->painter, ICON_HEART, at, 0.4F + stir);
        }
    }
}

static void draw_portrait(const Sheet *sheet, const Card *card, Vec2 feet) {
    HenPose pose = hen_pose_idle(card->player.hen, sheet->seconds);
    pose.peck = 0;
    pose.looking_back = false;
    pose.squawking = card->hen.lunging;
    if (card->hen.stun_ticks > 0) {
        pose.eyes = EYES_DIZZY;
    } else if (card->hen.charge > 0 || card->hen.lunging) {
        pose.eyes = EYES_FIERCE;
    }
    paint_hen(sheet->painter, in_team_dress(pose, card->player.team), feet, 1.05F);
}

static void draw_standing(const Sheet *sheet, const Card *card, Box line) {
    const Painter *painter = sheet->painter;
    Caption rank = card->hen.rank == RANK_QUEUED ? (Caption){""} : caption_ordinal(card->hen.rank);
    float stir = stir_of(sheet, card->rank);
    float hop = (card->rank.fell ? -2 : 1.5F) * stir;
    float room = line.w - text_width(painter->font, rank.text, 8) - (card->top ? 14 : 4);
    text_draw(painter->font, hen_name(world_seed(sheet->hud->world), card->player.hen).text,
              (Vec2){line.x, line.y}, (TextStyle){7, COLOUR_CREAM, ALIGN_LEFT, room});
    text_draw(painter->font, rank.text, (Vec2){line.x + line.w, line.y + hop},
              (TextStyle){8, team_colour(card->player.team), ALIGN_RIGHT, 0});
    if (card->top) {
        paint_icon(painter, ICON_CROWN, (Vec2){line.x + room + 6, line.y - 0.5F}, 0.65F);
    }
}

static void draw_score(const Sheet *sheet, const Card *card, Box line) {
    Vec2 at = {line.x, line.y};
    float stir = stir_of(sheet, card->score);
    char sum[20];
    at.x = draw_tally(sheet, ICON_CORN, card->hen.corn, at, 0) + 4;
    at.x = draw_tally(sheet, ICON_STREAK, card->hen.best_streak, at, 0) + 4;
    at.x = draw_tally(sheet, ICON_CAPTURE, card->hen.captures, at, 0) + 3;
    SDL_snprintf(sum, sizeof sum, "= %d", card->hen.score);
    text_draw(sheet->painter->font, sum, (Vec2){line.x + line.w, line.y - 2 * stir},
              (TextStyle){8, colour_mix(COLOUR_CORN, COLOUR_WHITE, stir), ALIGN_RIGHT,
                          fmaxf(line.x + line.w - at.x, 24)});
}

static void draw_pips(const Sheet *sheet, int32_t loyal, Vec2 left) {
    for (int32_t i = 0; i < TOWER_FOLLOWERS; i++) {
        float size = i < loyal ? 4.2F : 2.4F;
        Box egg =
            box_around((Vec2){left.x + PIP_PITCH * ((float)i + 0.5F), left.y}, size, size * 1.35F);
        canvas_fill_round(sheet->painter->canvas, egg, size / 2,
                          i < loyal ? COLOUR_CORN : colour_faded(COLOUR_CREAM, 0.35F));
    }
}

static void draw_flock(const Sheet *sheet, const Card *card, KeyCap key, Box line) {
    const Painter *painter = sheet->painter;
    float refused = hud_seconds_since(sheet->hud, card->refused_at, sheet->blend);
    float shake = fmaxf(1 - refused / SHAKE_SECONDS, 0);
    Vec2 at = {line.x + line.w - PIP_PITCH * TOWER_FOLLOWERS, line.y};
    draw_tally(sheet, ICON_HEN, card->player.followers, (Vec2){line.x, line.y},
               stir_of(sheet, card->followers));
    if (!hud_allows(sheet->hud, FORM_TOWER)) {
        return;
    }
    at.x += 3 * shake * sinf(shake * 3 * FULL_TURN);
    if (card->tower_ready || card->on_tower) {
        const char *action = card->on_tower ? "Down" : "Tower";
        action = prompt_width(painter, key, action) > MOST_PROMPT_WIDTH ? "" : action;
        at.x = fminf(at.x, line.x + line.w - prompt_width(painter, key, action));
        paint_prompt(painter, key, action, at);
    } else {
        draw_pips(sheet, card->player.loyal_close_by, at);
    }
    paint_icon(painter, ICON_TOWER, (Vec2){at.x - 6, at.y}, 0.58F);
}

/* The streak that is running, pinned to the portrait while it lasts. */
static void draw_streak(const Sheet *sheet, const Card *card, Vec2 at) {
    float stir = stir_of(sheet, card->streak);
    if (card->hen.streak > 0) {
        paint_icon(sheet->painter, ICON_STREAK, (Vec2){at.x, at.y - 2}, 0.95F + 0.5F * stir);
        text_draw(sheet->painter->font, caption_number(card->hen.streak).text, at,
                  (TextStyle){SMALL_TEXT, COLOUR_CREAM, ALIGN_CENTRE, 0});
    }
}

static void draw_watching(const Sheet *sheet, const Card *card, Box box) {
    const Painter *painter = sheet->painter;
    Vec2 at = {box.x + PORTRAIT_ROOM, box.y + 12};
    team_draw_emblem(&painter->figures, card->player.team,
                     placed_at((Vec2){box.x + PORTRAIT_ROOM / 2, box_centre(box).y}));
    text_draw(painter->font, "Watching", at, (TextStyle){8, COLOUR_CORN, ALIGN_LEFT, 0});
    text_draw_block(painter->font, "until your team has a hen to spare", (Vec2){at.x, at.y + 6},
                    (TextStyle){6, COLOUR_CREAM, ALIGN_LEFT, box.w - PORTRAIT_ROOM - 6});
}

void brawl_draw_card(const Sheet *sheet, int32_t player) {
    const Painter *painter = sheet->painter;
    const Card *card = &sheet->brawl->cards[player];
    Box box = sheet->layout.cards[player];
    Box line = {box.x + PORTRAIT_ROOM, box.y + 8, box.w - PORTRAIT_ROOM - 6, 0};
    float hurt = card->hits.fell ? 0 : stir_of(sheet, card->hits);
    canvas_fill_round(painter->canvas, box, 9,
                      colour_faded(colour_mix(COLOUR_INK, COLOUR_BARN, hurt), 0.86F));
    if (card->player.hen == NO_MEMBER) {
        draw_watching(sheet, card, box);
    } else {
        draw_portrait(sheet, card, (Vec2){box.x + 17, box.y + 30});
        draw_hearts(sheet, card, (Vec2){box.x + 17.5F, box.y + 35.5F});
        draw_standing(sheet, card, line);
        draw_score(sheet, card, box_moved(line, 0, 12.5F));
        draw_flock(sheet, card, keys_of_player(sheet->cues, player).tower,
                   box_moved(line, 0, 25.5F));
        draw_streak(sheet, card, (Vec2){box.x + 27, box.y + 3});
    }
    player_draw_badge(&painter->figures, painter->font, player,
                      (Placement){{box.x + 3, box.y + 3}, {0.75F, 0.75F}, 0, COLOUR_WHITE});
}
