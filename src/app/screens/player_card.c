#include "app/screens/player_card.h"
#include "app/input/habit.h"
#include "pecking/view/teams.h"
#include <SDL_bits.h>
#include <math.h>

#define TEXT_LEFT 52.0F

static KeyCap join_key(PlayerCard card, Grip device) {
    return habit_menu_key_cap((Habit){0}, card.bindings, device, JOIN_CONTROL);
}

static Caption device_name(Grip device) {
    Caption name;
    int pad = SDL_MostSignificantBitIndex32(device / GRIP_FIRST_PAD) + 1;
    if (device & GRIP_PADS) {
        SDL_snprintf(name.text, sizeof name.text, "Pad %d", pad);
    } else {
        SDL_strlcpy(name.text, device == GRIP_ARROWS ? "Arrows" : "WASD", sizeof name.text);
    }
    return name;
}

static void draw_hen(const Painter *painter, PlayerCard card, int32_t team, float seconds) {
    float hop = 9 * sinf(fminf(card.since_changed / 0.3F, 1) * FULL_TURN / 2);
    HenPose pose = card.since_changed < 0.7F ? hen_pose_cheering(card.player, seconds)
                                             : hen_pose_idle(card.player, seconds);
    pose.leader = true;
    Vec2 feet = {card.box.x + 27, card.box.y + card.box.h - 9};
    canvas_fill_round(painter->canvas, box_around(feet, 30, 6), 3, colour_faded(COLOUR_INK, 0.4F));
    paint_hen(painter, in_team_dress(pose, team), (Vec2){feet.x, feet.y - hop}, 1.6F);
}

static void draw_player(const Painter *painter, PlayerCard card, float seconds) {
    PartyMember player = card.party->players[card.player];
    Box box = card.box;
    paint_slab(painter, box, team_trim(player.team));
    draw_hen(painter, card, player.team, seconds);
    player_draw_badge(&painter->figures, painter->font, card.player,
                      placed_at((Vec2){box.x + 5, box.y + 6}));
    team_draw_emblem(&painter->figures, player.team,
                     placed_at((Vec2){box.x + box.w - 15, box.y + 15}));

    float left = box.x + TEXT_LEFT;
    text_draw(painter->font, team_name(player.team), (Vec2){left, box.y + 14},
              (TextStyle){10, COLOUR_CREAM, ALIGN_LEFT, 0});
    text_draw(painter->font,
              card.party->count == 1 ? "Keys or pad" : device_name(player.device).text,
              (Vec2){left, box.y + 31}, (TextStyle){6.5F, COLOUR_FIREFLY, ALIGN_LEFT, 0});
    paint_prompt(painter, join_key(card, player.device),
                 player.team + 1 < TEAM_COUNT ? team_name(player.team + 1) : "Sit out",
                 (Vec2){left, box.y + 49});
}

/* A line for each kind of device that is spare. */
static void draw_invitation(const Painter *painter, PlayerCard card) {
    const Grip kinds[] = {GRIP_ARROWS, GRIP_WASD, GRIP_PADS};
    Vec2 at = {card.box.x + TEXT_LEFT, card.box.y + 15};
    text_draw(painter->font, "Join", (Vec2){card.box.x + 26, at.y},
              (TextStyle){9, COLOUR_CORN, ALIGN_CENTRE, 0});
    for (size_t i = 0; i < SDL_arraysize(kinds); i++) {
        Grip device = grip_first(card.spare & kinds[i]);
        if (device) {
            paint_prompt(painter, join_key(card, device),
                         device & GRIP_PADS ? "on a pad" : device_name(device).text, at);
            at.y += 17;
        } else if (kinds[i] == GRIP_PADS) {
            text_draw(painter->font, "Plug in a pad", at,
                      (TextStyle){6.5F, COLOUR_MIST, ALIGN_LEFT, card.box.w - TEXT_LEFT - 4});
        }
    }
}

static void draw_empty(const Painter *painter, PlayerCard card, float seconds) {
    Box box = card.box;
    paint_slab(painter, box, COLOUR_PLUM);
    paint_hen(painter, hen_pose_asleep(card.player, seconds), (Vec2){box.x + 27, box.y + box.h - 9},
              1.4F);
    if (card.player == card.party->count) {
        draw_invitation(painter, card);
    } else {
        text_draw(painter->font, "Empty perch", (Vec2){box.x + TEXT_LEFT, box_centre(box).y},
                  (TextStyle){6.5F, colour_faded(COLOUR_MIST, 0.6F), ALIGN_LEFT, 0});
    }
}

void player_card_draw(const Painter *painter, PlayerCard card, float seconds) {
    if (card.glow > 0.05F) {
        canvas_fill_round(painter->canvas, box_grown(card.box, 1 + 2.5F * card.glow), 11,
                          COLOUR_CREAM);
    }
    if (card.player < card.party->count) {
        draw_player(painter, card, seconds);
    } else {
        draw_empty(painter, card, seconds);
    }
}
