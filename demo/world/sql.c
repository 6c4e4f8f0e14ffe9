/* The plan as rows for ACE's world database. REPLACE deletes a weenie's old properties with it, so
 * the file can be loaded again. The plan's names are our own and hold no quotes. */
#include "subjects.h"

#include <leyline/os.h>
#include <string.h>

/* ACE's numbers for properties. */
enum {
    INT_ITEM_TYPE = 1,
    INT_CLOTHING_PRIORITY = 4,
    INT_ITEM_CAPACITY = 6,
    INT_CONTAINER_CAPACITY = 7,
    INT_VALID_LOCATIONS = 9,
    INT_MAX_STACK = 11,
    INT_STACK = 12,
    INT_UNIT_VALUE = 15,
    INT_USEABLE = 16,
    INT_LEVEL = 25,
    INT_DAMAGE = 44,
    INT_DAMAGE_TYPE = 45,
    INT_COMBAT_STYLE = 46,
    INT_WEAPON_SKILL = 48,
    INT_AMMO_TYPE = 50,
    INT_COMBAT_USE = 51,
    INT_TOLERANCE = 67,
    INT_TARGETING = 68,
    INT_PHYSICS_STATE = 93,
    INT_AI_COMBAT_STYLE = 101,
    INT_PORTAL_BITS = 111,

    FLOAT_HEALTH_RATE = 3,
    FLOAT_STAMINA_RATE = 4,
    FLOAT_MANA_RATE = 5,
    FLOAT_RESET_INTERVAL = 11,
    FLOAT_MAX_VELOCITY = 26,
    FLOAT_SIGHT = 31,
    FLOAT_POWER_UP_TIME = 34,
    FLOAT_SCALE = 39,
    FLOAT_USE_RADIUS = 54,
    FLOAT_TRANSLUCENCY = 76,

    BOOL_STUCK = 1,
    BOOL_ATTACKABLE = 19,

    DID_SETUP = 1,
    DID_MOTION_TABLE = 2,
    DID_COMBAT_TABLE = 4,
    DID_PALETTE = 6,
    DID_CLOTHING_TABLE = 7,
    DID_ICON = 8,
    DID_HAIR_PALETTE = 15,
    DID_EYES_PALETTE = 16,
    DID_SKIN_PALETTE = 17,
};

enum { PIERCING = 2, BLUDGEONING = 4, ARROWS = 1 };

typedef struct {
    ley_buffer text;
    ley_arena scratch;
    const ley_demo_plan *plan;
    const ley_demo_class *class; /* being written */
} script;

static void append(script *s, const char *text)
{
    ley_buffer_append(&s->text, text, strlen(text));
}
#define TEXT(s, ...) ley_format(&(s)->scratch, __VA_ARGS__)

/* A row of one of the class's property tables. */
static void row(script *s, const char *table, const char *columns, const char *values)
{
    append(s, TEXT(s, "INSERT INTO weenie_properties_%s (object_Id, %s) VALUES (%u, %s);\n", table,
                   columns, s->class->id, values));
}

/* Each is left out if its value is 0. */
static void number(script *s, const char *table, int type, uint32_t value)
{
    if (value)
        row(s, table, "type, value", TEXT(s, "%d, %u", type, value));
}

static void whole(script *s, int type, uint32_t value)
{
    number(s, "int", type, value);
}

static void real(script *s, int type, float value)
{
    if (value != 0)
        row(s, "float", "type, value", TEXT(s, "%d, %g", type, value));
}

#define POSITION_COLUMNS                                                                           \
    "obj_Cell_Id, origin_X, origin_Y, origin_Z, angles_W, angles_X, angles_Y, angles_Z"

static const char *position_values(script *s, ley_position p)
{
    vec3s at = p.frame.origin;
    versors q = p.frame.rotation;
    return TEXT(s, "0x%08X, %.4f, %.4f, %.4f, %.6f, %.6f, %.6f, %.6f", p.cell, at.x, at.y, at.z,
                q.w, q.x, q.y, q.z);
}

static void write_human(script *s)
{
    whole(s, INT_ITEM_CAPACITY, 102);
    whole(s, INT_CONTAINER_CAPACITY, 7);
    real(s, FLOAT_HEALTH_RATE, 2);
    real(s, FLOAT_STAMINA_RATE, 10);
    real(s, FLOAT_MANA_RATE, 2);
}

/* `total` counts what the creature's attributes add. */
static void write_skill(script *s, int skill, uint32_t total, uint32_t innate)
{
    enum { TRAINED = 2 };
    row(s, "skill",
        "type, s_a_c, init_Level, level_From_P_P, p_p, resistance_At_Last_Check, last_Used_Time",
        TEXT(s, "%d, %d, %u, 0, 0, 0, 0", skill, TRAINED, total > innate ? total - innate : 0));
}

static void write_body(script *s)
{
    enum { ATTRIBUTES = 6, ATTRIBUTE = 10, HEALTH = 1, STAMINA = 3, MANA = 5, ATTACK_SKILL = 90 };
    const ley_demo_class *c = s->class;
    for (int i = 1; i <= ATTRIBUTES; i++)
        row(s, "attribute", "type, init_Level, level_From_C_P, c_P_Spent",
            TEXT(s, "%d, %d, 0, 0", i, ATTRIBUTE));
    const uint32_t vitals[][3] = {/* type, what attributes add, total */
                                  {HEALTH, ATTRIBUTE / 2, c->health},
                                  {STAMINA, ATTRIBUTE, 5000},
                                  {MANA, ATTRIBUTE, ATTRIBUTE}};
    for (size_t i = 0; i < LEY_COUNT(vitals); i++)
        row(s, "attribute_2nd", "type, init_Level, current_Level, level_From_C_P, c_P_Spent",
            TEXT(s, "%u, %u, %u, 0, 0", vitals[i][0], vitals[i][2] - vitals[i][1], vitals[i][2]));
    write_skill(s, SKILL_RUN, c->run_skill, ATTRIBUTE);
    write_skill(s, SKILL_LIGHT_WEAPONS, ATTACK_SKILL, 0);
    write_skill(s, SKILL_MISSILE_WEAPONS, ATTACK_SKILL, 0);
    /* One body part, which deals the damage and takes every hit. */
    row(s, "body_part",
        "`key`, d_Type, d_Val, d_Var, b_h, base_Armor, armor_Vs_Slash, armor_Vs_Pierce, "
        "armor_Vs_Bludgeon, armor_Vs_Cold, armor_Vs_Fire, armor_Vs_Acid, armor_Vs_Electric, "
        "armor_Vs_Nether, h_l_f, m_l_f, l_l_f, h_r_f, m_r_f, l_r_f, h_l_b, m_l_b, l_l_b, h_r_b, "
        "m_r_b, l_r_b",
        TEXT(s, "0, %d, %u, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1",
             BLUDGEONING, c->attack.damage));
}

static void write_wielded(script *s, ley_demo_gear gear)
{
    enum { WIELD = 2 };
    row(s, "create_list", "destination_Type, weenie_Class_Id, palette, shade, try_To_Bond",
        TEXT(s, "%d, %u, %u, 0, 0", WIELD, gear.class_id, gear.colour));
}

static void write_outfit(script *s)
{
    const ley_demo_class *c = s->class;
    number(s, "d_i_d", DID_PALETTE, c->palette);
    for (int type = DID_HAIR_PALETTE; type <= DID_SKIN_PALETTE; type++)
        number(s, "d_i_d", type, c->complexion);
    whole(s, INT_ITEM_CAPACITY, LEY_DEMO_GEAR);
    for (size_t i = 0; i < LEY_DEMO_GEAR && c->gear[i].class_id; i++)
        write_wielded(s, c->gear[i]);
}

static void write_creature(script *s)
{
    enum { NEVER_ATTACKS = 1, NEAREST = 0x40, NEVER_PUTS_DOWN_ITS_BOW = 0x80000 };
    const ley_demo_attack *attack = &s->class->attack;
    whole(s, INT_LEVEL, 1);
    number(s, "bool", BOOL_STUCK, true);
    row(s, "bool", "type, value", TEXT(s, "%d, %d", BOOL_ATTACKABLE, !s->class->peaceful));
    number(s, "d_i_d", DID_COMBAT_TABLE, COMBAT_UNARMED);
    if (s->class->id == LEY_DEMO_HUMAN) {
        write_human(s);
        return;
    }
    write_body(s);
    write_outfit(s);
    whole(s, INT_TOLERANCE, attack->sight == 0 ? NEVER_ATTACKS : 0);
    whole(s, INT_TARGETING, s->class->peaceful ? 0 : NEAREST);
    real(s, FLOAT_SIGHT, attack->sight);
    real(s, FLOAT_POWER_UP_TIME, 3); /* the longest rest between blows */
    if (attack->launcher) {
        whole(s, INT_AI_COMBAT_STYLE, NEVER_PUTS_DOWN_ITS_BOW);
        write_wielded(s, (ley_demo_gear){attack->launcher, 0});
        write_wielded(s, (ley_demo_gear){attack->projectile, 0});
    }
}

/* The attack that uses this launcher or ammunition says what it is like. */
static void write_weapon(script *s)
{
    enum { BOW_STYLE = 0x10, BOW_SLOT = 0x400000, QUIVER = 0x800000, AS_MISSILE = 2, AS_AMMO = 3 };
    const ley_demo_class *user = s->plan->classes;
    while (user->attack.launcher != s->class->id && user->attack.projectile != s->class->id)
        user++;
    whole(s, INT_AMMO_TYPE, ARROWS);
    if (s->class->kind == LEY_DEMO_LAUNCHER) {
        whole(s, INT_VALID_LOCATIONS, BOW_SLOT);
        whole(s, INT_COMBAT_USE, AS_MISSILE);
        whole(s, INT_COMBAT_STYLE, BOW_STYLE);
        whole(s, INT_WEAPON_SKILL, SKILL_MISSILE_WEAPONS);
        real(s, FLOAT_MAX_VELOCITY, user->attack.speed);
    } else {
        whole(s, INT_VALID_LOCATIONS, QUIVER);
        whole(s, INT_COMBAT_USE, AS_AMMO);
        whole(s, INT_DAMAGE, user->attack.damage);
        whole(s, INT_DAMAGE_TYPE, PIERCING);
    }
}

static void write_garment(script *s)
{
    number(s, "d_i_d", DID_CLOTHING_TABLE, s->class->garment.table);
    whole(s, INT_VALID_LOCATIONS, s->class->garment.locations);
    whole(s, INT_CLOTHING_PRIORITY, s->class->garment.coverage);
}

static void write_sword(script *s)
{
    enum { ONE_HANDED = 2, SWORD_SLOT = 0x100000, AS_MELEE = 1, SLASHING = 1 };
    whole(s, INT_VALID_LOCATIONS, SWORD_SLOT);
    whole(s, INT_COMBAT_USE, AS_MELEE);
    whole(s, INT_COMBAT_STYLE, ONE_HANDED);
    whole(s, INT_WEAPON_SKILL, SKILL_LIGHT_WEAPONS);
    whole(s, INT_DAMAGE, 4);
    whole(s, INT_DAMAGE_TYPE, SLASHING);
}

static void write_stack(script *s)
{
    whole(s, INT_STACK, 1);
    whole(s, INT_MAX_STACK, 25000);
    whole(s, INT_UNIT_VALUE, 1);
}

static void write_particulars(script *s)
{
    enum { DESTINATION = 2, OPEN_TO_ALL = 1, SHIELD_SLOT = 0x200000, AS_SHIELD = 4 };
    switch (s->class->kind) {
    case LEY_DEMO_CREATURE:
        write_creature(s);
        break;
    case LEY_DEMO_CLOTHING:
        write_garment(s);
        break;
    case LEY_DEMO_SWORD:
        write_sword(s);
        break;
    case LEY_DEMO_SHIELD:
        whole(s, INT_VALID_LOCATIONS, SHIELD_SLOT);
        whole(s, INT_COMBAT_USE, AS_SHIELD);
        break;
    case LEY_DEMO_LAUNCHER:
        write_weapon(s);
        break;
    case LEY_DEMO_AMMUNITION:
        write_weapon(s);
        write_stack(s);
        break;
    case LEY_DEMO_COIN:
        write_stack(s);
        break;
    case LEY_DEMO_CORPSE:
        whole(s, INT_ITEM_CAPACITY, 120);
        whole(s, INT_CONTAINER_CAPACITY, 10);
        break;
    case LEY_DEMO_DOOR:
        real(s, FLOAT_RESET_INTERVAL, s->class->reset_time);
        break;
    case LEY_DEMO_PORTAL:
        whole(s, INT_PORTAL_BITS, OPEN_TO_ALL);
        row(s, "position", "position_Type, " POSITION_COLUMNS,
            TEXT(s, "%d, %s", DESTINATION, position_values(s, s->class->destination)));
        break;
    }
}

static void write_class(script *s, const ley_demo_class *c)
{
    enum { NAME = 1, UNUSABLE = 1, USABLE_FROM_NEARBY = 32 };
    s->class = c;
    append(s, TEXT(s, "\nREPLACE INTO weenie (class_Id, class_Name, type) VALUES (%u, '%s', %d);\n",
                   c->id, c->class_name, (int)c->kind));
    row(s, "string", "type, value", TEXT(s, "%d, '%s'", NAME, c->name));
    whole(s, INT_ITEM_TYPE, c->item_type);
    whole(s, INT_PHYSICS_STATE, c->state);
    whole(s, INT_USEABLE, c->use_radius > 0 ? USABLE_FROM_NEARBY : UNUSABLE);
    number(s, "bool", BOOL_STUCK, c->use_radius > 0);
    number(s, "d_i_d", DID_SETUP, c->setup);
    number(s, "d_i_d", DID_MOTION_TABLE, c->motion_table);
    number(s, "d_i_d", DID_ICON, c->icon);
    real(s, FLOAT_SCALE, c->scale); /* even 1: ACE dies shooting a class that has no floats */
    real(s, FLOAT_USE_RADIUS, c->use_radius);
    real(s, FLOAT_TRANSLUCENCY, c->translucency);
    write_particulars(s);
}

bool ley_demo_write_sql(const ley_demo_plan *plan, const char *folder, ley_error *error)
{
    enum { VITAE_MODIFIER = 0xA06012 }; /* multiplies every vital and skill */
    script s = {.plan = plan};
    append(&s, "-- Leyline's demo world, for a database made by ACE's WorldBase.sql.\n"
               "-- It replaces the human, corpse and coin weenies: keep it out of a retail world.\n"
               "START TRANSACTION;\n"
               "REPLACE INTO version (id, base_Version, patch_Version) "
               "VALUES (1, 'leyline-demo', 'leyline-demo');\n");
    append(&s, TEXT(&s,
                    "REPLACE INTO spell (id, name, stat_Mod_Type, stat_Mod_Key, stat_Mod_Val) "
                    "VALUES (%d, 'Vitae', %d, 0, 1);\n",
                    SPELL_VITAE, VITAE_MODIFIER));
    for (size_t i = 0; i < plan->class_count; i++)
        write_class(&s, &plan->classes[i]);
    append(&s, "\n");
    for (const ley_demo_instance *it = plan->instances; it < plan->instances + plan->instance_count;
         it++)
        append(&s,
               TEXT(&s,
                    "REPLACE INTO landblock_instance (guid, weenie_Class_Id, is_Link_Child, %s) "
                    "VALUES (0x%08X, %u, 0, %s);\n",
                    POSITION_COLUMNS, it->guid, it->class_id, position_values(&s, it->position)));
    append(&s, "COMMIT;\n");

    bool saved = ley_file_save(TEXT(&s, "%s/world.sql", folder), ley_buffer_bytes(&s.text), error);
    free(s.text.items);
    ley_arena_free(&s.scratch);
    return saved;
}
