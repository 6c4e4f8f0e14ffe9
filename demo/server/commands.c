/* The '@' commands. Scripts read the answers, so those are worded as ACE words them. */
#include "state.h"

#include <stdarg.h>
#include <string.h>
#include <strings.h>

#define CREATURE_DISTANCE 5.0f /* metres ahead at which @create puts a creature */
#define ITEM_DISTANCE 2.0f     /* and anything else */
#define CREATE_LIFT 0.05f      /* metres */

enum { MAX_WORDS = 16, MAX_OBJECTS = 1024 };
enum { BOOL_ATTACKABLE = 19 };

typedef struct {
    ley_server *server;
    srv_session *session;
    srv_object *player;
    const char *words[MAX_WORDS]; /* after the command's name; the unused ones are empty */
    int count;
} request;

LEY_PRINTF(2) static void answer(const request *r, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = ley_format_list(&r->server->scratch, format, arguments);
    va_end(arguments);
    ley_srv_notify(r->server, r->player, LEY_CHAT_BROADCAST, text);
}

/* Takes a number with or without the square brackets that @myloc prints. */
static bool read_number(const char *word, float *number)
{
    const char *start = word + strspn(word, "[");
    char *end;
    *number = strtof(start, &end);
    return end != start && !end[strspn(end, "]")];
}

static void teleport_to_location(const request *r)
{
    float n[7] = {0, 0, 0, 1}; /* x y z, then w x y z if all four are given */
    for (int i = 0; i < (r->count > 7 ? 7 : 3); i++) {
        if (!read_number(r->words[i + 1], &n[i]))
            return;
    }
    char *end;
    ley_position position = {(uint32_t)strtoul(r->words[0], &end, 16),
                             {LEY_VEC3(n[0], n[1], n[2]), glms_quat_init(n[4], n[5], n[6], n[3])}};
    /* A wrong outdoor cell is put right, but never the height. */
    bool outdoors = !ley_cell_is_indoors(position.cell);
    if (outdoors)
        position.cell = ley_block_of(position.cell) | 1;
    if (*end || !ley_position_is_valid(position) ||
        (outdoors && !ley_position_settle_outdoors(&position)))
        answer(r, "Invalid arguments for @teleloc");
    else
        ley_srv_teleport(r->server, r->player, position);
}

/* The player whom all the words name, or NULL after saying so. */
static srv_object *named_player(const request *r)
{
    const char *name = r->words[0];
    for (int i = 1; i < r->count; i++)
        name = ley_format(&r->server->scratch, "%s %s", name, r->words[i]);
    srv_object *player = ley_srv_find_player(r->server, name);
    if (!player)
        answer(r, "Player %s was not found.", name);
    return player;
}

static void teleport_to_player(const request *r)
{
    const srv_object *other = named_player(r);
    if (other)
        ley_srv_teleport(r->server, r->player, other->position);
}

static void summon(const request *r, srv_object *other)
{
    if (!other->session) {
        answer(r, "%s will not come.", other->name);
        return;
    }
    ley_srv_teleport(r->server, other, r->player->position);
    ley_srv_notify(r->server, other, LEY_CHAT_MAGIC,
                   ley_format(&r->server->scratch, "%s has teleported you.", r->player->name));
}

static void summon_player(const request *r)
{
    srv_object *other = named_player(r);
    if (other)
        summon(r, other);
}

static void move_to_me(const request *r)
{
    srv_object *object = ley_srv_find_near(r->server, r->session, r->session->examined);
    if (!r->session->examined) {
        answer(r, "GetLastAppraisedObject() - no appraisal target");
    } else if (!object) {
        answer(r, "GetLastAppraisedObject() - couldn't find %08X", r->session->examined);
    } else if (srv_is_player(object)) {
        summon(r, object);
    } else {
        ley_position here = r->player->position;
        here.frame.rotation = object->position.frame.rotation;
        if (!ley_body_place(r->server->physics, object->guid, here)) {
            answer(r, "Failed to move %s (%08X) to current location: NoValidPosition", object->name,
                   object->guid);
            return;
        }
        answer(r, "Moving %s (%08X) to current location", object->name, object->guid);
        ley_srv_follow_body(r->server, object);
        object->stamps.teleport++;
        ley_srv_send_position(r->server, object);
    }
}

static void show_position(const request *r, const char *label, ley_position position)
{
    vec3s p = position.frame.origin;
    versors q = position.frame.rotation;
    answer(r, "%s: 0x%08X [%f %f %f] %f %f %f %f", label, position.cell, p.x, p.y, p.z, q.w, q.x,
           q.y, q.z);
}

static void show_location(const request *r)
{
    answer(r, "CurrentLandblock: %04X", r->player->position.cell >> 16);
    show_position(r, "Location", r->player->position);
    show_position(r, "Physics ", ley_srv_body(r->server, r->player).body);
}

/* Ahead of the player and at its height, whatever the ground does. A creature faces the player. */
static ley_position spawn_position(const request *r, const ley_demo_class *class)
{
    bool is_creature = srv_is_creature(class);
    float distance = is_creature ? CREATURE_DISTANCE : fmaxf(ITEM_DISTANCE, class->use_radius);
    ley_position position = r->player->position;
    float heading = ley_heading_of(position.frame.rotation);
    position.frame.origin = ley_frame_to_parent(position.frame, LEY_VEC3(0, distance, CREATE_LIFT));
    position.frame.rotation = ley_heading_rotation(is_creature ? heading + 180 : heading);
    if (!ley_cell_is_indoors(position.cell))
        ley_position_settle_outdoors(&position);
    return position;
}

static void create(const request *r)
{
    const ley_demo_plan *plan = r->server->plan;
    const ley_demo_class *class = ley_demo_class_named(plan, r->words[0]);
    if (!class)
        class = ley_demo_class_by_id(plan, (uint32_t)strtoul(r->words[0], NULL, 10));
    char *end;
    long amount = strtol(r->count > 1 ? r->words[1] : "1", &end, 10);
    if (!class)
        answer(r, "%s is not a valid weenie.", r->words[0]);
    else if (*end)
        answer(r, "Amount to spawn must be a number between %d - %d.", INT32_MIN, INT32_MAX);
    else if (amount < 1)
        answer(r, "No object was created.");
    /* Those that find no room, or would be too many, are left out in silence. */
    for (long i = 0; class && !*end && i < amount && i < MAX_OBJECTS; i++) {
        if (r->server->objects.count < MAX_OBJECTS)
            ley_srv_spawn(r->server, 0, class, spawn_position(r, class));
    }
}

static void delete_object(const request *r)
{
    uint32_t guid = r->session->selected ? r->session->selected : r->session->examined;
    srv_object *object = ley_srv_find_near(r->server, r->session, guid);
    if (!guid)
        answer(r, "Delete failed. Please identify the object you wish to delete first.");
    if (!object) {
        answer(r, "Delete failed. Object not found.");
    } else if (srv_is_player(object)) {
        answer(r, "Delete failed. Players cannot be deleted.");
    } else {
        object->remove_at = r->server->now;
        ley_srv_send(r->session, ley_srv_delete_message(object)); /* so this client gets two */
    }
}

static void smite(const request *r)
{
    srv_object *creature = ley_srv_find_near(r->server, r->session, r->session->selected);
    if (r->count > 0 || !r->session->selected)
        answer(r, "Select a target and use @smite.");
    else if (creature && !srv_is_player(creature))
        ley_srv_kill(r->server, creature);
}

static void never_say_die(const request *r)
{
    r->session->character->immortal = strcmp(r->words[0], "off") != 0;
    answer(r, "You are %s.",
           r->session->character->immortal ? "now immortal" : "once again mortal");
}

static void announce(const request *r, ley_message_kind kind, uint8_t *stamp, ley_property value)
{
    ley_srv_show_status(r->player, r->session->character);
    ley_msg_property update = {.stamp = (*stamp)++, .guid = r->player->guid, .value = value};
    ley_srv_broadcast(r->player, (ley_message){kind, .property = update});
}

static void set_attackable(const request *r)
{
    bool on = strcmp(r->words[0], "off") != 0;
    r->session->character->ignored = !on;
    announce(r, LEY_MSG_PUBLIC_BOOL, &r->session->attackable_stamp,
             (ley_property){BOOL_ATTACKABLE, .integer = on});
    answer(r, "Monsters will %s.",
           on ? "attack you normally" : "only attack you if provoked by you first");
}

static void set_killer_status(const request *r)
{
    static const struct {
        const char *word, *name;
        uint32_t status;
    } choices[] = {{"npk", "NPK", LEY_KILLER_NO},
                   {"pk", "PK", LEY_KILLER_FULL},
                   {"pkl", "PKLite", LEY_KILLER_LITE},
                   {"free", "Free", LEY_KILLER_FREE}};
    uint32_t *status = &r->session->character->killer_status;
    for (size_t i = 0; i < LEY_COUNT(choices); i++) {
        if (!strcasecmp(r->words[0], choices[i].word))
            *status = choices[i].status;
    }
    if (r->count > 0)
        announce(r, LEY_MSG_PUBLIC_INT, &r->session->status_stamp,
                 (ley_property){LEY_INT_PLAYER_KILLER_STATUS, .integer = (int32_t)*status});
    for (size_t i = 0; i < LEY_COUNT(choices); i++) {
        if (choices[i].status == *status)
            answer(r, "Your current PK state is%s: %s", r->count > 0 ? " now set to" : "",
                   choices[i].name);
    }
}

static void show_guid(const request *r)
{
    uint32_t guid = r->player->guid;
    answer(r, "GUID: %u (0x%08X) | ID(low): %u High:%u", guid, guid, guid & 0xFFFFFF, guid >> 24);
}

static void show_help(const request *r);

typedef struct {
    const char *name, *usage;
    int words_needed;
    void (*run)(const request *r);
} command;

static const command commands[] = {
    {"acehelp", "", 0, show_help},
    {"attackable", "on|off", 1, set_attackable},
    {"create", "CLASS [AMOUNT]", 1, create},
    {"delete", "", 0, delete_object},
    {"movetome", "", 0, move_to_me},
    {"myloc", "", 0, show_location},
    {"neversaydie", "[on|off]", 0, never_say_die},
    {"pk", "[npk|pk|pkl|free]", 0, set_killer_status},
    {"smite", "", 0, smite},
    {"teleloc", "CELL X Y Z [QW QX QY QZ]", 4, teleport_to_location},
    {"teleto", "NAME", 1, teleport_to_player},
    {"teletome", "NAME", 1, summon_player},
    {"whoami", "", 0, show_guid},
};

static bool is_allowed(const request *r, const command *c)
{
    return !r->server->desc.no_admins || c->run == show_help;
}

static void show_help(const request *r)
{
    for (const command *c = commands; c < commands + LEY_COUNT(commands); c++) {
        if (is_allowed(r, c))
            answer(r, "@%s %s", c->name, c->usage);
    }
}

/* Cuts the next word off the line. It is empty at the end. */
static const char *next_word(char **line)
{
    char *word = *line + strspn(*line, " ");
    *line = word + strcspn(word, " ");
    if (**line)
        *(*line)++ = '\0';
    return word;
}

void ley_srv_command(ley_server *server, srv_session *session, char *line)
{
    request r = {.server = server, .session = session, .player = session->player};
    const char *name = next_word(&line);
    for (int i = 0; i < MAX_WORDS; i++) {
        r.words[i] = next_word(&line);
        r.count += *r.words[i] != '\0';
    }
    const command *c = commands;
    while (c < commands + LEY_COUNT(commands) && strcasecmp(c->name, name) != 0)
        c++;
    if (c == commands + LEY_COUNT(commands)) {
        ley_srv_notify(server, r.player, LEY_CHAT_HELP,
                       ley_format(&server->scratch, "Unknown command: %s", name));
    } else if (!is_allowed(&r, c)) {
        return; /* without a word, as on ACE */
    } else if (r.count < c->words_needed) {
        ley_srv_notify(server, r.player, LEY_CHAT_HELP,
                       ley_format(&server->scratch, "Invalid parameter count, got %d, expected %d!",
                                  r.count, c->words_needed));
        answer(&r, "Usage: @%s %s", c->name, c->usage);
    } else {
        c->run(&r);
    }
}
