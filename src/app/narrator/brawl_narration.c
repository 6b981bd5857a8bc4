/* What the narrator says of a brawl and of its set-up. */
#include "app/narrator/narrator.h"
#include "app/play/lobby.h"
#include "pecking/sim/observe.h"
#include "pecking/view/teams.h"
#include <inttypes.h>

static void narrate_party(Narrator *narrator, const Party *party) {
    char line[NARRATOR_LINE_SIZE] = "";
    for (const PartyMember *player = party->players; player < party->players + party->count;
         player++) {
        const char *keys = player->device == GRIP_ARROWS ? "arrows" : "wasd";
        size_t length = SDL_strlen(line);
        SDL_snprintf(line + length, sizeof line - length, " %s:%s",
                     player->device & GRIP_PADS ? "pad" : keys, team_name(player->team));
    }
    narrate(narrator, TOPIC_PARTY, "%d%s", party->count, line);
}

void narrate_lobby(Narrator *narrator, const Lobby *lobby) {
    if (!narrator->out) {
        return;
    }
    narrate(
        narrator, TOPIC_CHOICES, "%s, %s, %s, %s, %s", lobby_choice_text(lobby, CHOICE_ARENA).text,
        lobby_choice_text(lobby, CHOICE_TEAM_SIZE).text,
        lobby_choice_text(lobby, CHOICE_ROUND).text, lobby_choice_text(lobby, CHOICE_WEATHER).text,
        lobby_choice_text(lobby, CHOICE_DIFFICULTY).text);
    narrate_party(narrator, &lobby->party);
}

void narrate_countdown(Narrator *narrator, const Course *course, const World *world,
                       int32_t ticks_left) {
    narrate(narrator, TOPIC_LEVEL, "%s", course->name);
    narrate(narrator, TOPIC_SEED, "%" PRIu32, world_seed(world));
    narrate(narrator, TOPIC_STATUS, "countdown %d",
            (ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
}

static void narrate_player(Narrator *narrator, const World *world, int32_t player, Input input) {
    Topic topic = (Topic)(TOPIC_PLAYER + player);
    PlayerInfo info = player_info(world, player);
    Phrase held = replay_button_names(input);
    if (info.hen == NO_MEMBER) {
        narrate(narrator, topic, "%d watching", player + 1);
        return;
    }
    BrawlerInfo hen = brawler_info(world, info.hen);
    narrate(narrator, topic, "%d hen %d rank %d score %d followers %d input %s", player + 1,
            info.hen, hen.rank, hen.score, info.followers, held.text[0] ? held.text : "none");
}

void narrate_brawl(Narrator *narrator, const Course *course, const World *world, Inputs inputs) {
    if (!narrator->out) {
        return;
    }
    BrawlInfo brawl = brawl_info(world);
    narrate(narrator, TOPIC_LEVEL, "%s", course->name);
    for (int32_t player = 0; player < brawl.player_count; player++) {
        narrate_player(narrator, world, player, inputs.of[player]);
    }
    narrate(narrator, TOPIC_TEAMS, "%d %d", brawl.team_sizes[0], brawl.team_sizes[1]);
    narrate_step(narrator, world, inputs.of[0]);
    if (brawl.over) {
        narrate(narrator, TOPIC_RESULT, "teams %d %d mvp %d %d ticks %d hash %016" PRIx64,
                brawl.team_sizes[0], brawl.team_sizes[1], brawl.mvp[0].hen, brawl.mvp[1].hen,
                world_info(world).tick, world_hash(world));
    }
}
