/* What an interface takes from the files besides images. See records.h for what holds for all
 * records. */
#pragma once

#include <leyline/position.h>
#include <leyline/text.h>

typedef struct {
    uint32_t key, id;
} ley_mapped_id;

typedef struct {
    uint32_t key;
    ley_text name;
} ley_mapped_name;

typedef struct {
    ley_mapped_id *ids;
    uint32_t id_count;
    ley_mapped_name *names;
    uint32_t name_count;
} ley_id_list;

/* Small numbers that stand for records. */
typedef struct {
    uint32_t id;
    ley_id_list published, internal;
} ley_id_map;

/* The published id for a key, or else the internal one. 0 if there is neither, or no map. */
uint32_t ley_id_map_find(const ley_id_map *map, uint32_t key);

/* The programmers' names for the numbers of some kind. */
typedef struct {
    uint32_t id;
    uint32_t extends; /* another such record */
    ley_mapped_name *names;
    uint32_t name_count;
} ley_enum_names;

typedef struct {
    uint32_t key; /* ley_spell_hash of its name */
    uint32_t table;
    ley_text *pieces; /* the variables go between them; a character beyond Latin-1 reads as '?' */
    uint32_t piece_count;
    uint32_t *variables;
    uint32_t variable_count;
} ley_local_string;

typedef struct {
    uint32_t id;
    uint32_t language; /* 1 is English */
    ley_local_string *strings;
    uint32_t string_count;
} ley_string_table;

/* What a player reads for a string's name, up to any variable. NULL if the table is, or lacks it.
 */
const ley_text *ley_string_words(const ley_string_table *table, ley_text name);
/* What a player reads for a number. NULL if either record is, or lacks it. */
const ley_text *ley_enum_words(const ley_enum_names *names, const ley_string_table *table,
                               uint32_t key);

/* In pixels. The pen moves on by left + width + right, with no kerning. */
typedef struct {
    uint32_t key;  /* a UTF-16 unit */
    uint16_t x, y; /* of its top left corner in the atlases; not checked */
    uint8_t width, height;
    int32_t left, right, top; /* the space around it, from -128 to 127 */
} ley_font_glyph;

typedef struct {
    uint32_t id;
    uint32_t height, width; /* of the largest glyph */
    ley_font_glyph *glyphs;
    uint32_t glyph_count;
    uint32_t border_x, border_y; /* how far an outline reaches beyond its glyph */
    uint32_t baseline;
    uint32_t atlas, outline_atlas; /* RenderSurfaces */
} ley_font;

/* What typing *command* in chat does. */
typedef struct {
    ley_text command;
    ley_text motion; /* a motion's name, which is also a key of the emotes */
} ley_chat_pose;

typedef struct {
    ley_text motion;
    ley_text to_self, to_others;
} ley_chat_emote;

typedef struct {
    uint32_t id;
    ley_chat_pose *poses;
    uint32_t pose_count;
    ley_chat_emote *emotes;
    uint32_t emote_count;
} ley_pose_table;

/* A quest, as the journal shows it. */
typedef struct {
    uint32_t key;
    uint32_t version, number;
    ley_text name, description;
    ley_text progress; /* holds "%d" for the count so far: never pass it to printf */
    ley_text start_npc, end_npc;
    struct {
        ley_text stamped, started, finished, progress, timer, repeat_time;
    } flags; /* the server's names for the quest's states */
    ley_position start_place, end_place, quest_place;
} ley_contract;

typedef struct {
    uint32_t id;
    ley_contract *contracts;
    uint32_t contract_count;
} ley_contract_table;
