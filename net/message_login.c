#include "layouts.h"

static void character_layout(ley_codec *c, ley_listed_character *character)
{
    ley_hex32(c, "guid", &character->guid);
    ley_string(c, "character_name", &character->name);
    ley_u32(c, "seconds_deleted", &character->seconds_deleted);
}

void ley_character_list_body(ley_codec *c, ley_message *message)
{
    ley_msg_character_list *m = &message->character_list;
    ley_u32(c, "status", &m->status);
    ley_u32(c, NULL, &m->count);
    LEY_LIST(c, "characters", m->characters, m->count, character_layout);
    ley_u32(c, NULL, &m->deleted_count);
    LEY_LIST(c, "deleted", m->deleted, m->deleted_count, character_layout);
    ley_u32(c, "slots", &m->slots);
    ley_string(c, "account", &m->account);
    ley_u32(c, "uses_turbine_chat", &m->uses_turbine_chat);
    ley_u32(c, "has_expansion", &m->has_expansion);
}

void ley_server_name_body(ley_codec *c, ley_message *message)
{
    ley_msg_server_name *m = &message->server_name;
    ley_i32(c, "players", &m->players);
    ley_i32(c, "max_players", &m->max_players);
    ley_string(c, "server_name", &m->name);
}

static void looks_layout(ley_codec *c, ley_character_looks *looks)
{
    ley_u32(c, "eyes", &looks->eyes);
    ley_u32(c, "nose", &looks->nose);
    ley_u32(c, "mouth", &looks->mouth);
    ley_u32(c, "hair_colour", &looks->hair_colour);
    ley_u32(c, "eye_colour", &looks->eye_colour);
    ley_u32(c, "hair_style", &looks->hair_style);
    ley_u32(c, "headgear_style", &looks->headgear_style);
    ley_u32(c, "headgear_colour", &looks->headgear_colour);
    ley_u32(c, "shirt_style", &looks->shirt_style);
    ley_u32(c, "shirt_colour", &looks->shirt_colour);
    ley_u32(c, "trousers_style", &looks->trousers_style);
    ley_u32(c, "trousers_colour", &looks->trousers_colour);
    ley_u32(c, "footwear_style", &looks->footwear_style);
    ley_u32(c, "footwear_colour", &looks->footwear_colour);
    ley_f64(c, "skin_hue", &looks->skin_hue);
    ley_f64(c, "hair_hue", &looks->hair_hue);
    ley_f64(c, "headgear_hue", &looks->headgear_hue);
    ley_f64(c, "shirt_hue", &looks->shirt_hue);
    ley_f64(c, "trousers_hue", &looks->trousers_hue);
    ley_f64(c, "footwear_hue", &looks->footwear_hue);
}

void ley_character_create_body(ley_codec *c, ley_message *message)
{
    ley_msg_character_create *m = &message->character_create;
    ley_string(c, "account", &m->account);
    ley_u32(c, "version", &m->version);
    ley_u32(c, "heritage", &m->heritage);
    ley_u32(c, "gender", &m->gender);
    looks_layout(c, &m->looks);
    ley_i32(c, "template", &m->template_index);
    ley_u32(c, "strength", &m->strength);
    ley_u32(c, "endurance", &m->endurance);
    ley_u32(c, "coordination", &m->coordination);
    ley_u32(c, "quickness", &m->quickness);
    ley_u32(c, "focus", &m->focus);
    ley_u32(c, "self", &m->self);
    ley_u32(c, "slot", &m->slot);
    ley_u32(c, "wcid", &m->class_id);
    ley_u32(c, NULL, &m->skill_count);
    LEY_VALUES(c, "skills", m->skills, m->skill_count, ley_u32);
    ley_client_string(c, "character_name", &m->name);
    ley_u32(c, "start_area", &m->start_area);
    ley_u32(c, "is_admin", &m->is_admin);
    ley_u32(c, "is_envoy", &m->is_envoy);
    ley_u32(c, "checksum", &m->checksum);
}

void ley_character_created_body(ley_codec *c, ley_message *message)
{
    ley_msg_character_created *m = &message->character_created;
    ley_u32(c, "result", &m->result);
    if (m->result == LEY_CREATION_OK)
        character_layout(c, &m->character);
}

void ley_character_delete_body(ley_codec *c, ley_message *message)
{
    ley_string(c, "account", &message->character_delete.account);
    ley_u32(c, "slot", &message->character_delete.slot);
}

void ley_character_restore_body(ley_codec *c, ley_message *message)
{
    ley_msg_character_restore *m = &message->character_restore;
    ley_hex32(c, "guid", &m->guid);
    if (!ley_has_tail(c, true))
        return;
    ley_client_string(c, "character_name", &m->name);
    ley_string(c, "account", &m->account);
}

const char *ley_character_error_text(uint32_t code)
{
    switch (code) {
    case LEY_CHARACTER_ACCOUNT_IN_USE:
        return "the account was logged in twice; close any other client and try again in ten "
               "seconds";
    case LEY_CHARACTER_SERVER_DOWN:
        return "the server is shutting down or could not finish the login; try again later";
    case LEY_CHARACTER_CANNOT_DELETE:
        return "the server could not delete the character; try again later";
    case LEY_CHARACTER_ACCOUNT_INVALID:
        return "the server does not accept that account name; use one of at most 50 characters";
    case LEY_CHARACTER_NO_SUCH_ACCOUNT:
        return "the server has no such account; check the name and password, or ask its operator "
               "for one";
    case LEY_CHARACTER_STILL_IN_WORLD:
    case LEY_CHARACTER_IN_WORLD_ELSEWHERE:
        return "the character is still in the world; try again in a minute";
    case LEY_CHARACTER_NOT_OWNED:
        return "the character is not on this account; choose another";
    case LEY_CHARACTER_CANNOT_PLACE:
        return "the server has nowhere to put the character; try again, or ask its operator";
    case LEY_CHARACTER_SERVER_FULL:
        return "the server is full or closed; try again later";
    case LEY_CHARACTER_LOCKED:
        return "the server is still saving the character; try again in a minute";
    default:
        return "the server refused the login; try again later, or ask its operator";
    }
}

void ley_boot_body(ley_codec *c, ley_message *message)
{
    ley_msg_dismissal *m = &message->boot;
    m->has_reason = ley_has_tail(c, m->has_reason);
    if (m->has_reason)
        ley_string(c, "reason", &m->reason);
}

void ley_banned_body(ley_codec *c, ley_message *message)
{
    ley_u32(c, "seconds", &message->banned.seconds);
    ley_boot_body(c, message);
}

void ley_enter_world_body(ley_codec *c, ley_message *message)
{
    ley_hex32(c, "guid", &message->enter_world.guid);
    ley_string(c, "account", &message->enter_world.account);
}

void ley_log_off_body(ley_codec *c, ley_message *message)
{
    if (ley_has_tail(c, message->log_off.guid))
        ley_hex32(c, "guid", &message->log_off.guid);
}

void ley_data_query_body(ley_codec *c, ley_message *message)
{
    ley_msg_data_query *m = &message->data_query;
    ley_u32(c, "region", &m->region);
    ley_u32(c, "name_language", &m->name_language);
    ley_hex32(c, "product", &m->product);
    ley_u32(c, NULL, &m->language_count);
    LEY_VALUES(c, "languages", m->languages, m->language_count, ley_u32);
}

/* The runs have no count of their own: they go on until they cover every iteration. */
static uint32_t count_runs(const ley_codec *c, uint32_t iterations)
{
    ley_codec ahead = *c;
    uint32_t count = 0;
    for (int64_t covered = 0; covered < iterations && ley_codec_ok(&ahead); count++) {
        int32_t run = 0;
        ley_i32(&ahead, NULL, &run);
        covered += run < 0 ? -(int64_t)run - 1 : 1;
    }
    return count;
}

static void dat_version_layout(ley_codec *c, ley_dat_version *version)
{
    ley_hex64(c, "file", &version->file);
    ley_u32(c, "iterations", &version->iterations);
    if (ley_reading(c))
        version->run_count = count_runs(c, version->iterations);
    if (ley_reading(c) || version->run_count) {
        LEY_VALUES(c, "runs", version->runs, version->run_count, ley_i32);
        return;
    }
    /* ACE would stop reading after the length of a run of one. */
    if (version->iterations > 1)
        ley_u32(c, NULL, &(uint32_t){-version->iterations});
    if (version->iterations > 0)
        ley_u32(c, NULL, &(uint32_t){1});
}

void ley_data_versions_body(ley_codec *c, ley_message *message)
{
    ley_msg_data_versions *m = &message->data_versions;
    ley_u32(c, "language", &m->language);
    ley_u32(c, NULL, &m->count);
    LEY_LIST(c, "files", m->files, m->count, dat_version_layout);
    ley_u32(c, NULL, &m->keyless_count);
    LEY_LIST(c, "keyless_files", m->keyless_files, m->keyless_count, dat_version_layout);
    ley_hex32(c, "flags", &m->flags);
}

static void revision_layout(ley_codec *c, ley_dat_revision *revision)
{
    ley_hex64(c, "file", &revision->file);
    ley_u32(c, "iteration", &revision->iteration);
    ley_u32(c, NULL, &revision->download_count);
    LEY_VALUES(c, "downloads", revision->downloads, revision->download_count, ley_hex32);
    ley_u32(c, NULL, &revision->purge_count);
    LEY_VALUES(c, "purges", revision->purges, revision->purge_count, ley_hex32);
}

void ley_data_begin_body(ley_codec *c, ley_message *message)
{
    ley_msg_data_begin *m = &message->data_begin;
    ley_u32(c, "size", &m->size);
    ley_u32(c, NULL, &m->count);
    LEY_LIST(c, "revisions", m->revisions, m->count, revision_layout);
}

void ley_data_request_body(ley_codec *c, ley_message *message)
{
    ley_msg_data_request *m = &message->data_request;
    ley_u32(c, "type", &m->type);
    ley_hex32(c, "id", &m->id);
    if (message->kind == LEY_MSG_DATA_ERROR)
        ley_u32(c, "code", &m->error);
}

void ley_data_record_body(ley_codec *c, ley_message *message)
{
    ley_msg_data_record *m = &message->data_record;
    if (!ley_has_tail(c, m->file != 0))
        return;
    ley_hex64(c, "file", &m->file);
    ley_u32(c, "type", &m->type);
    ley_hex32(c, "id", &m->id);
    ley_u32(c, "iteration", &m->iteration);
    ley_u8(c, "is_compressed", &m->is_compressed);
    ley_u32(c, "version", &m->version);
    uint32_t size = (uint32_t)(m->bytes.size + sizeof size); /* it counts itself */
    ley_u32(c, NULL, &size);
    ley_blob(c, "bytes", &m->bytes, size - sizeof size);
}
