/* What the practice server holds, and what its files offer each other. Times named `..._at` are on
 * the server's own clock, `now`, which counts whole ticks from its first step. */
#pragma once

#include <leyline/block.h>
#include <leyline/demo_world.h>
#include <leyline/entity.h>
#include <leyline/link.h>
#include <leyline/looks.h>
#include <leyline/map.h>
#include <leyline/random.h>
#include <leyline/server.h>
#include <leyline/socket.h>

#define NEVER ((double)INFINITY)
#define LONG_AGO (-NEVER)

enum { CHARACTER_SLOTS = 11 };

typedef struct srv_object srv_object;

typedef struct {
    uint32_t guid;
    const char *name; /* with a '+' before an admin's */
    bool deleted;
    double gone_at; /* if it is deleted, and not restored before */
    uint32_t heritage, gender;
    ley_wire_appearance appearance;
    uint32_t attributes[LEY_ATTRIBUTES];
    uint32_t training[LEY_CREATION_SKILLS];
    int32_t skill_credits; /* unspent */
    ley_position position; /* where it will enter the world */
    uint16_t logins;
    uint32_t killer_status;
    bool ignored; /* by creatures */
    bool immortal, repeats_attacks;
    srv_object *belongings; /* while it is out of the world */
} srv_character;

typedef struct {
    const char *name, *password;
    srv_character characters[CHARACTER_SLOTS];
    uint32_t character_count;
} srv_account;

/* One client. */
typedef struct {
    ley_address address;
    ley_link *link;
    srv_account *account;     /* NULL if it was turned away */
    srv_character *character; /* from entering the world until it has logged off */
    srv_object *player;       /* NULL unless the character is in the world */
    double logged_off_at;

    bool in_portal_space; /* until LoginComplete */
    double log_off_at;    /* if it is still there */
    double teleported_at, jumped_at, portal_used_at, portal_refused_at;
    ley_position last_ground; /* the latest position reported with contact */
    uint32_t examined, selected;
    uint32_t using; /* the object that it is walking or turning to */
    double use_at, use_abandoned_at;
    uint32_t opened;       /* the corpse or chest that it is looking into */
    ley_msg_attack attack; /* in hand, if it has a target */
    double next_blow_at, strikes_at, chase_ends_at;
    double mends_at, rises_at; /* the second is NEVER unless it lies dead */
    uint8_t status_stamp, attackable_stamp, health_stamp;
} srv_session;

/* A client that has been told of an object, or is about to be. */
typedef struct {
    srv_session *session;
    double create_at; /* NEVER once it has been sent */
    double forget_at; /* NEVER while the object is in view */
} srv_watcher;

typedef struct {
    const ley_demo_resident *plan;
    size_t stop; /* the one that it is heading for */
    ley_steering steering;
    double resume_at, give_up_at, report_at;
    ley_position reported;
    vec4s reported_plane;
} srv_resident;

typedef enum { CREATURE_ASLEEP, CREATURE_HUNTING, CREATURE_GOING_HOME } srv_mood;

typedef struct {
    srv_mood mood;
    uint32_t target;
    ley_position home;
    bool moving, shooting;
    bool has_swung; /* since it last moved */
    double move_at, attack_at, strikes_at, reconsider_at;
    double give_up_at; /* on its move, if it is then getting nowhere */
} srv_creature;

typedef struct {
    bool open;
    double still_at; /* when its swing ends */
    double shut_at;
} srv_door;

typedef struct {
    uint32_t of;
    double rots_at;
    char name[64];
} srv_corpse;

typedef void srv_think_fn(ley_server *server, srv_object *object);

struct srv_object {
    uint32_t guid;
    const ley_demo_class *class;
    const char *name;
    ley_wire_appearance appearance;
    uint32_t description; /* LEY_DESC_... */
    uint32_t state;       /* LEY_STATE_... */
    ley_fitness fitness;
    uint32_t wounds; /* health lost */
    bool slain;

    /* An item is known only through its holder, and has no body. */
    srv_object *contents; /* the first thing that it carries or wields */
    srv_object *holder, *next;
    uint32_t stack, location; /* the second is 0 unless it is wielded */
    uint8_t stack_stamp;

    /* What clients are told. A player's is its client's word, wherever that leaves its body. */
    ley_position position;
    vec3s velocity;
    bool grounded;
    ley_order order;
    ley_body_stamps stamps;
    uint16_t action_stamp;
    double position_sent_at;

    LEY_ARRAY(srv_watcher) watchers;
    srv_session *session; /* a player's, until its link ends */
    double remove_at;
    srv_think_fn *think; /* optional: runs every tick */
    union {
        srv_resident resident;
        srv_creature creature;
        srv_door door;
        srv_corpse corpse;
    };
};

typedef struct {
    const ley_block *block; /* NULL where the DATs have none */
    ley_ground *ground;
} srv_land;

struct ley_server {
    ley_server_desc desc;
    ley_arena arena;   /* lasts as long as the server */
    ley_arena scratch; /* lasts for one step */
    const ley_demo_plan *plan;
    ley_random random;

    ley_socket *sockets[2];
    uint16_t sessions_begun;
    LEY_ARRAY(srv_session *) sessions;
    LEY_ARRAY(srv_account *) accounts;
    uint32_t characters_made, objects_made;

    ley_physics *physics;
    ley_map lands;                   /* srv_land, by landblock */
    LEY_ARRAY(srv_object *) objects; /* oldest first */
    ley_map objects_by_guid;

    double epoch; /* the caller's clock at the first step; NAN before it */
    int64_t ticks;
    double now;
};

static inline bool srv_is_creature(const ley_demo_class *class)
{
    return class->item_type & LEY_ITEM_TYPE_CREATURE;
}

static inline bool srv_is_player(const srv_object *object)
{
    return object->description & LEY_DESC_PLAYER;
}

static inline bool srv_is_leaving(const srv_object *object)
{
    return object->remove_at != NEVER;
}

/* ---- lobby.c: accounts, and everything outside the world ---- */

/* Greets a new session or turns it away. */
void ley_srv_log_in(ley_server *server, srv_session *session, ley_credentials credentials);
void ley_srv_lobby_message(ley_server *server, srv_session *session, const ley_message *message);
void ley_srv_show_characters(ley_server *server, srv_session *session);

/* ---- appearance.c and character.c ---- */

/* Its lists last as long as the server. */
ley_wire_appearance ley_srv_wire_appearance(ley_server *server, ley_appearance appearance);
/* False if `kin` does not offer what was chosen. */
bool ley_srv_dress_character(ley_server *server, const ley_kin *kin,
                             const ley_character_looks *chosen, ley_wire_appearance *look);
ley_wire_appearance ley_srv_dress_resident(ley_server *server, const ley_demo_look *plan);
ley_wire_appearance ley_srv_dress_creature(ley_server *server, const ley_demo_class *class);

/* Fills in the looks, numbers and position. False if the CharGen record does not offer them. */
bool ley_srv_shape_character(ley_server *server, const ley_msg_character_create *request,
                             srv_character *character);
/* Its greatest. */
uint32_t ley_srv_vital(ley_server *server, const srv_character *character, int vital);
ley_fitness ley_srv_fitness(ley_server *server, const srv_character *character);
void ley_srv_send_description(ley_server *server, srv_session *session);

/* ---- object.c ---- */

/* An object that the caller may alter before it is added. Guid 0 takes the next free one. */
srv_object *ley_srv_new_object(ley_server *server, uint32_t guid, const ley_demo_class *class,
                               ley_position position);
/* With all that it holds, and all that comes after it in its own holder. NULL is ignored. */
void ley_srv_free_object(srv_object *object);
/* Gives it a body and shows it to those in view. A creature that finds no room is freed. */
void ley_srv_add_object(ley_server *server, srv_object *object);
/* Adds an object that behaves as its class should. */
void ley_srv_spawn(ley_server *server, uint32_t guid, const ley_demo_class *class,
                   ley_position position);
/* Deletes the objects whose `remove_at` has come. */
void ley_srv_remove_objects(ley_server *server);
srv_object *ley_srv_find(const ley_server *server, uint32_t guid);
/* NULL unless the object is in the player's landblock or one beside it. */
srv_object *ley_srv_find_near(const ley_server *server, const srv_session *session, uint32_t guid);
ley_body_report ley_srv_body(const ley_server *server, const srv_object *object);
void ley_srv_set_state(ley_server *server, srv_object *object, uint32_t state);
/* Metres. The radius is that of the shape that collides, which is less than the whole model's. */
float ley_srv_solid_radius(ley_server *server, const srv_object *object);
float ley_srv_height(ley_server *server, const srv_object *object);
/* The room between two objects' whole models, by which ACE measures reach. */
float ley_srv_gap(ley_server *server, const srv_object *a, const srv_object *b);
/* Degrees to its right that an object must turn to face a position, from -180 to 180. */
float ley_srv_bearing(const srv_object *object, ley_position position);

/* ---- describe.c ---- */

/* Where on its holder something is held, and how it is posed there. */
typedef struct {
    uint32_t location, placement;
} srv_grip;

/* All zero unless it is in a hand. */
srv_grip ley_srv_grip(const srv_object *item);
ley_message ley_srv_create_message(ley_server *server, const srv_object *object);
ley_message ley_srv_delete_message(const srv_object *object);
/* Tells those who see it that the things in its hands have gone. */
void ley_srv_hide_held(const srv_object *holder);

/* ---- items.c ---- */

/* Makes a stack at the end of what an object holds, and tells nobody. */
srv_object *ley_srv_give(ley_server *server, srv_object *holder, const ley_demo_class *class,
                         uint32_t count);
/* The same for one thing, in the place where it is held. */
void ley_srv_wield(ley_server *server, srv_object *holder, const ley_demo_class *class);
/* The same for all that a class is said to contain. */
void ley_srv_stock(ley_server *server, srv_object *container, const ley_demo_class *class);
const srv_object *ley_srv_wielded(const srv_object *holder, uint32_t locations);
/* What it holds but does not wield. */
ley_msg_contents ley_srv_list_contents(ley_server *server, const srv_object *container);
/* Among the player's own, and in what it has opened. */
srv_object *ley_srv_find_item(const ley_server *server, const srv_session *session, uint32_t guid);
void ley_srv_open(ley_server *server, srv_session *session, const srv_object *container);
/* Any request to move an item. */
void ley_srv_item_message(ley_server *server, srv_session *session, const ley_message *message);

/* ---- fight.c ---- */

void ley_srv_take_stance(ley_server *server, srv_session *session, bool armed);
void ley_srv_begin_attack(ley_server *server, srv_session *session, ley_msg_attack attack);
void ley_srv_end_attack(srv_session *session);
void ley_srv_send_health(srv_session *session, const srv_object *creature);
void ley_srv_wound(ley_server *server, srv_object *player, const srv_object *attacker);
void ley_srv_tend_fight(ley_server *server, srv_session *session);
void ley_srv_leave_corpse(ley_server *server, const srv_object *slain);

/* ---- sight.c: who knows of what ---- */

/* Loads the landblocks around a cell, for good. */
void ley_srv_load_land(ley_server *server, uint32_t cell);
bool ley_srv_can_see(const ley_server *server, const srv_object *viewer, const srv_object *object);
/* Call when an object has entered the world or another cell. */
void ley_srv_look_around(ley_server *server, srv_object *object);
/* Sends the creates that have come due, and forgets those who have long been out of view. */
void ley_srv_tend_watchers(ley_server *server, srv_object *object);
void ley_srv_forget_everything(ley_server *server, const srv_session *session);
void ley_srv_send(srv_session *session, ley_message message);
/* Sends to every client that knows of the object, its own included. */
void ley_srv_broadcast(const srv_object *object, ley_message message);

/* ---- movement.c: telling clients how objects move ---- */

/* Plays one motion in the object's present stance. */
ley_order ley_srv_motion_order(const srv_object *object, uint32_t motion);
/* Moves or turns to `target`, with ACE's usual parameters. */
ley_order ley_srv_steered_order(const srv_object *object, ley_order_kind kind,
                                const srv_object *target);
/* How long the link from `from` to `motion` (or to a style) plays, in the present stance. */
double ley_srv_motion_time(ley_server *server, const srv_object *object, uint32_t from,
                           uint32_t motion);
ley_wire_movement ley_srv_wire_movement(ley_server *server, const ley_order *order);
void ley_srv_send_order(ley_server *server, srv_object *object, ley_order order, bool autonomous);
/* Sends an order and has the server's own body obey it. */
void ley_srv_give_order(ley_server *server, srv_object *object, ley_order order);

void ley_srv_move(ley_server *server, srv_object *object, ley_position position);
/* Takes the object's position from its body, and returns all that is known of that. */
ley_body_report ley_srv_follow_body(ley_server *server, srv_object *object);
void ley_srv_send_position(ley_server *server, srv_object *object);

/* What ACE makes of a player's keys and three movement messages. `is_report` tells an
 * AutonomousPosition from a MoveToState. */
ley_order ley_srv_steering_order(const srv_object *player, ley_steering steering);
void ley_srv_relay_steering(ley_server *server, srv_object *player, ley_order order);
void ley_srv_relay_position(ley_server *server, srv_object *player, bool is_report);
void ley_srv_relay_jump(ley_server *server, srv_object *player, vec3s local_velocity);

/* ---- player.c ---- */

void ley_srv_enter_world(ley_server *server, srv_session *session, srv_character *character);
/* Brings the player's description into line with its character. */
void ley_srv_show_status(srv_object *player, const srv_character *character);
void ley_srv_player_message(ley_server *server, srv_session *session, const ley_message *message);
void ley_srv_teleport(ley_server *server, srv_object *player, ley_position position);
void ley_srv_log_off(ley_server *server, srv_session *session);
void ley_srv_tend_player(ley_server *server, srv_session *session);

/* ---- use.c: examining, doors and portals ---- */

void ley_srv_examine(ley_server *server, srv_session *session, uint32_t guid);
void ley_srv_select(ley_server *server, srv_session *session, uint32_t guid);
void ley_srv_begin_use(ley_server *server, srv_session *session, uint32_t guid);
void ley_srv_tend_use(ley_server *server, srv_session *session);
/* Says that the use in hand, if there is one, is over. */
void ley_srv_end_use(srv_session *session);
/* Takes any portal that the player touched on its way here from `from`. */
void ley_srv_touch_portals(ley_server *server, srv_session *session, ley_position from);
void ley_srv_init_door(srv_object *door);

/* ---- chat.c and commands.c ---- */

/* A line from the server, to a player that has a client. */
void ley_srv_notify(ley_server *server, const srv_object *player, ley_chat_type type,
                    const char *text);
/* Says that only a real server can do what was asked. */
void ley_srv_decline(ley_server *server, const srv_session *session);
void ley_srv_send_error(srv_session *session, uint32_t code);
/* Sends speech or an emote, as `kind` says, to those within earshot. */
void ley_srv_say(ley_server *server, const srv_object *speaker, ley_message_kind kind,
                 ley_text text);
void ley_srv_chat_message(ley_server *server, srv_session *session, const ley_message *message);
/* Names match in any letter case, with or without an admin's '+'. */
bool ley_srv_name_matches(const char *name, const char *wanted);
srv_object *ley_srv_find_player(const ley_server *server, const char *name);
/* `line` follows the '@', and is cut up in place. */
void ley_srv_command(ley_server *server, srv_session *session, char *line);

/* ---- resident.c, creature.c and missile.c ---- */

/* One that the caller dresses and adds. */
srv_object *ley_srv_new_resident(ley_server *server, uint32_t guid, const ley_demo_class *class,
                                 const ley_demo_resident *plan);
/* Presses the keys that take a resident to its next stop. */
void ley_srv_follow_route(ley_server *server, srv_object *self);
void ley_srv_add_residents(ley_server *server);
void ley_srv_init_creature(srv_object *creature);
void ley_srv_kill(ley_server *server, srv_object *creature);
void ley_srv_shoot(ley_server *server, const srv_object *shooter, const srv_object *target);
/* Physics' listener, whose context is the server: a missile ends on whatever it hits. */
void ley_srv_on_body_event(void *context, const ley_body_event *event);
