/* Telling the server which DAT files we have, and hearing whether they will do. */
#include "game_state.h"

static void send_versions(ley_game *game)
{
    static const uint64_t wire_names[] = {
        [LEY_DAT_PORTAL] = LEY_WIRE_DAT_PORTAL,
        [LEY_DAT_CELL] = LEY_WIRE_DAT_CELL,
        [LEY_DAT_LANGUAGE] = LEY_WIRE_DAT_LANGUAGE,
    };
    ley_dat_version files[LEY_COUNT(wire_names)];
    for (size_t i = 0; i < LEY_COUNT(files); i++) {
        const ley_iteration *held = ley_assets_iteration(game->assets, (ley_dat_kind)i);
        files[i] = (ley_dat_version){wire_names[i], held->total, held->word_count, held->words};
    }
    ley_msg_data_versions versions = {
        .language = LEY_LANGUAGE_ENGLISH, .count = LEY_COUNT(files), .files = files};
    ley_login_ask(game, LEY_ASKED_NOTHING,
                  &(ley_message){LEY_MSG_DATA_VERSIONS, .data_versions = versions});
}

void ley_data_versions_hear(ley_game *game, const ley_message *message)
{
    if (game->lobby.data_agreed)
        return;
    if (message->kind == LEY_MSG_DATA_QUERY) {
        send_versions(game);
    } else if (message->kind == LEY_MSG_DATA_BEGIN) {
        ley_game_end(game, &(ley_error){"its DAT files are newer than yours, and Leyline cannot "
                                        "take patches; get that world's DAT files"});
    } else if (message->kind == LEY_MSG_DATA_END) {
        game->lobby.data_agreed = true;
        ley_game_send(game, &(ley_message){.kind = LEY_MSG_DATA_END_REPLY});
    }
}
