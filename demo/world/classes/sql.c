/* The plan as rows for ACE's world database. REPLACE deletes a weenie's old properties with it, so
 * the file can be loaded again, and lets a class's own properties override the usual ones. */
#include "classes/sql.h"
#include "looks.h"

#include <leyline/os.h>
#include <string.h>

void ley_demo_sql_line(script *s, const char *line)
{
    ley_buffer_append(&s->text, line, strlen(line));
    LEY_PUSH(&s->text, '\n');
}

const char *ley_demo_quoted(script *s, const char *text)
{
    if (!text)
        return "NULL";
    char *doubled = LEY_ARENA_NEW(&s->scratch, char, 2 * strlen(text) + 1), *out = doubled;
    for (; *text; *out++ = *text++)
        if (*text == '\'' || *text == '\\')
            *out++ = *text;
    return TEXT(s, "'%s'", doubled);
}

/* A row of one of the class's property tables. */
static void row(script *s, const char *table, const char *columns, const char *values)
{
    SQL(s, "REPLACE INTO weenie_properties_%s (object_Id, %s) VALUES (%u, %s);", table, columns,
        s->class->id, values);
}

static void write_property(script *s, ley_demo_property p)
{
    static const char *const tables[] = {"int", "float", "bool", "d_i_d", "string"};
    const char *value = p.text ? ley_demo_quoted(s, p.text) : TEXT(s, "%.10g", p.number);
    row(s, tables[p.key / LEY_DEMO_KEY_INT - 1], "type, value",
        TEXT(s, "%u, %s", p.key & LEY_DEMO_KEY_NUMBER_MASK, value));
}

/* It is left out if it is 0. */
static void set(script *s, ley_demo_key key, double number)
{
    if (number != 0)
        write_property(s, (ley_demo_property){key, .number = number});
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
    enum { ATTRIBUTES = 6, ATTRIBUTE = 10, ATTACK_SKILL = 90 };
    const ley_demo_class *c = s->class;
    for (int i = 1; i <= ATTRIBUTES; i++)
        row(s, "attribute", "type, init_Level, level_From_C_P, c_P_Spent",
            TEXT(s, "%d, %d, 0, 0", i, ATTRIBUTE));
    const uint32_t vitals[][3] = {/* type, what attributes add, total */
                                  {MAX_HEALTH, ATTRIBUTE / 2, c->health},
                                  {MAX_STAMINA, ATTRIBUTE, 5000},
                                  {MAX_MANA, ATTRIBUTE, ATTRIBUTE}};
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
             BLUDGEON, c->attack.damage));
}

static void write_creation(script *s, int destination, uint32_t class_id, int count,
                           uint32_t colour)
{
    row(s, "create_list",
        "destination_Type, weenie_Class_Id, stack_Size, palette, shade, try_To_Bond",
        TEXT(s, "%d, %u, %d, %u, 0, 0", destination, class_id, count, colour));
}

static void write_outfit(script *s)
{
    enum { WIELD = 2, NEVER_PUTS_DOWN_ITS_BOW = 0x80000 };
    const ley_demo_class *c = s->class;
    set(s, LEY_DEMO_HAS_PALETTE, c->palette);
    for (ley_demo_key key = LEY_DEMO_HAS_HAIR_PALETTE; key <= LEY_DEMO_HAS_SKIN_PALETTE; key++)
        set(s, key, c->complexion);
    set(s, LEY_DEMO_HAS_ITEM_CAPACITY, LEY_DEMO_GEAR);
    for (size_t i = 0; i < LEY_DEMO_GEAR && c->gear[i].class_id; i++)
        write_creation(s, WIELD, c->gear[i].class_id, 1, c->gear[i].colour);
    if (c->attack.launcher) {
        set(s, LEY_DEMO_HAS_AI_COMBAT_STYLE, NEVER_PUTS_DOWN_ITS_BOW);
        write_creation(s, WIELD, c->attack.launcher, 1, 0);
        write_creation(s, WIELD, c->attack.projectile, 1, 0);
    }
}

static void write_creature(script *s)
{
    enum { NEVER_ATTACKS = 1, NEAREST = 0x40, ALWAYS = 4 };
    const ley_demo_class *c = s->class;
    set(s, LEY_DEMO_HAS_LEVEL, 1);
    set(s, LEY_DEMO_HAS_STUCK, true);
    set(s, LEY_DEMO_HAS_ON_RADAR, ALWAYS);
    write_property(s, (ley_demo_property)IS(ATTACKABLE, !c->peaceful));
    set(s, LEY_DEMO_HAS_COMBAT_TABLE, LEY_DEMO_COMBAT_TABLE);
    if (c->id == LEY_DEMO_HUMAN)
        return;
    write_body(s);
    write_outfit(s);
    set(s, LEY_DEMO_HAS_TOLERANCE, c->attack.sight == 0 ? NEVER_ATTACKS : 0);
    set(s, LEY_DEMO_HAS_TARGETING, c->peaceful ? 0 : NEAREST);
    set(s, LEY_DEMO_HAS_SIGHT, c->attack.sight);
    set(s, LEY_DEMO_HAS_POWER_UP_TIME, 3); /* the longest rest between blows */
}

static void write_stock(script *s, ley_demo_stock stock)
{
    enum { WHEN_DESTROYED = 1, SCATTERED = 2, ENDLESS = -1 };
    if (stock.purpose == LEY_DEMO_SPAWNS)
        row(s, "generator",
            "probability, weenie_Class_Id, delay, init_Create, max_Create, when_Create, "
            "where_Create",
            TEXT(s, "1, %u, 10, 1, %d, %d, %d", stock.class_id, ENDLESS, WHEN_DESTROYED,
                 SCATTERED));
    else
        write_creation(s, (int)stock.purpose, stock.class_id,
                       stock.count ? (int)stock.count : ENDLESS, 0);
}

/* Besides its list, a vendor sells every component and scroll. */
static void write_magic_wares(script *s)
{
    const ley_demo_plan *plan = s->plan;
    for (const ley_demo_class *c = plan->classes; c < plan->classes + plan->class_count; c++)
        if (c->kind == LEY_DEMO_COMPONENT || c->kind == LEY_DEMO_SCROLL)
            write_stock(s, (ley_demo_stock){LEY_DEMO_SELLS, c->id, 0});
}

/* A book with no pages of its own has room for its owner's. */
static void write_pages(script *s)
{
    enum { BLANK_PAGES = 10, LETTERS_TO_A_PAGE = 1000 };
    uint32_t count = 0;
    for (const char *const *page = s->class->pages; page && *page; page++)
        row(s, "book_page_data",
            "page_Id, author_Id, author_Name, author_Account, ignore_Author, page_Text",
            TEXT(s, "%u, 0xFFFFFFFF, '', 'prewritten', 0, %s", count++, ley_demo_quoted(s, *page)));
    row(s, "book", "max_Num_Pages, max_Num_Chars_Per_Page",
        TEXT(s, "%u, %d", count ? count : BLANK_PAGES, LETTERS_TO_A_PAGE));
}

/* ACE pairs a question with its answers by a name. */
#define QUESTION "'question'"

static void write_cue(script *s, const ley_demo_reply *r)
{
    enum { SHOP_OPENED = 1 };
    bool answers = r->cue == LEY_DEMO_ON_YES || r->cue == LEY_DEMO_ON_NO;
    row(s, "emote", "category, probability, weenie_Class_Id, quest, vendor_Type",
        TEXT(s, "%d, 1, NULLIF(%u, 0), %s, NULLIF(%d, 0)", (int)r->cue, r->gift,
             answers ? QUESTION : "NULL", r->cue == LEY_DEMO_ON_TRADE ? SHOP_OPENED : 0));
    SQL(s, "SET @emote = LAST_INSERT_ID();");
}

/* The columns that the act reads, as assignments. */
static const char *act_values(script *s, const ley_demo_reply *r)
{
    switch (r->act) {
    case LEY_DEMO_AWARD_EXPERIENCE:
        return TEXT(s, "amount_64 = %u", r->number);
    case LEY_DEMO_GIVE:
        return TEXT(s, "weenie_Class_Id = %u, stack_Size = 1", r->number);
    case LEY_DEMO_AWARD_TITLE:
        return TEXT(s, "amount = %u", r->number);
    case LEY_DEMO_CLEAR_PROPERTY:
        return TEXT(s, "stat = %u, amount = 0", r->number & LEY_DEMO_KEY_NUMBER_MASK);
    case LEY_DEMO_ASK:
        return TEXT(s, "message = " QUESTION ", test_String = %s", ley_demo_quoted(s, r->text));
    default:
        return TEXT(s, "message = %s", ley_demo_quoted(s, r->text));
    }
}

static void write_replies(script *s, const ley_demo_reply *replies)
{
    for (const ley_demo_reply *r = replies; r && r->cue; r++) {
        if (r == replies || r->cue != r[-1].cue || r->gift != r[-1].gift)
            write_cue(s, r);
        SQL(s,
            "INSERT INTO weenie_properties_emote_action "
            "SET emote_Id = @emote, `order` = %td, type = %d, delay = 0, extent = 0, %s;",
            r - replies, (int)r->act, act_values(s, r));
    }
}

/* What only some kinds have. */
static void write_particulars(script *s)
{
    enum { DESTINATION = 2 };
    const ley_demo_class *c = s->class;
    if (c->item_type == ITEM_CREATURE)
        write_creature(s);
    if (c->kind == LEY_DEMO_VENDOR)
        write_magic_wares(s);
    if (c->kind == LEY_DEMO_BOOK)
        write_pages(s);
    if (c->kind == LEY_DEMO_PORTAL)
        row(s, "position", "position_Type, " POSITION_COLUMNS,
            TEXT(s, "%d, %s", DESTINATION, position_values(s, c->destination)));
    if (c->kind == LEY_DEMO_CLOTHING) {
        set(s, LEY_DEMO_HAS_CLOTHING_TABLE, c->garment.table);
        set(s, LEY_DEMO_HAS_LOCATIONS, c->garment.locations);
        set(s, LEY_DEMO_HAS_COVERAGE, c->garment.coverage);
        set(s, LEY_DEMO_HAS_COLOUR, FIRST_TEMPLATE);
    }
}

static void write_class(script *s, const ley_demo_class *c)
{
    s->class = c;
    SQL(s, "\nREPLACE INTO weenie (class_Id, class_Name, type) VALUES (%u, '%s', %d);", c->id,
        c->class_name, (int)c->kind);
    write_property(s, (ley_demo_property)SAYS(NAME, c->name));
    set(s, LEY_DEMO_HAS_ITEM_TYPE, (int32_t)c->item_type);
    set(s, LEY_DEMO_HAS_PHYSICS_STATE, c->state);
    set(s, LEY_DEMO_HAS_USABLE, c->use_radius > 0 ? FROM_NEARBY : UNUSABLE);
    set(s, LEY_DEMO_HAS_STUCK, c->use_radius > 0);
    set(s, LEY_DEMO_HAS_SETUP, c->setup);
    set(s, LEY_DEMO_HAS_MOTION_TABLE, c->motion_table);
    set(s, LEY_DEMO_HAS_ICON, c->icon);
    set(s, LEY_DEMO_HAS_SCALE, c->scale); /* even 1: ACE dies shooting a class that has no floats */
    set(s, LEY_DEMO_HAS_USE_RADIUS, c->use_radius);
    set(s, LEY_DEMO_HAS_TRANSLUCENCY, c->translucency);
    set(s, LEY_DEMO_HAS_RESET_INTERVAL, c->reset_time);
    write_particulars(s);
    for (const ley_demo_property *p = c->properties; p && p->key; p++)
        write_property(s, *p);
    for (const ley_demo_stock *stock = c->stock; stock && stock->purpose; stock++)
        write_stock(s, *stock);
    write_replies(s, c->replies);
}

/* A house comes before what belongs to it. */
static void write_instance(script *s, const ley_demo_instance *it)
{
    SQL(s,
        "REPLACE INTO landblock_instance (guid, weenie_Class_Id, is_Link_Child, %s) "
        "VALUES (0x%08X, %u, %d, %s);",
        POSITION_COLUMNS, it->guid, it->class_id, it->house != 0, position_values(s, it->position));
    if (it->house)
        SQL(s,
            "REPLACE INTO landblock_instance_link (parent_GUID, child_GUID) VALUES (0x%08X, "
            "0x%08X);",
            it->house, it->guid);
}

bool ley_demo_write_sql(const ley_demo_plan *plan, const char *folder, ley_error *error)
{
    script s = {.plan = plan};
    SQL(&s, "-- Leyline's demo world, for a database made by ACE's WorldBase.sql.\n"
            "-- It replaces retail's weenies, spells and recipes: keep it out of a retail world.\n"
            "START TRANSACTION;\n"
            "REPLACE INTO version (id, base_Version, patch_Version) "
            "VALUES (1, 'leyline-demo', 'leyline-demo');\n"
            "REPLACE INTO quest (name, min_Delta, max_Solves) "
            "VALUES ('" QUEST_STARTED "', 0, -1), ('" QUEST_FINISHED "', 0, -1);");
    ley_demo_write_spells(&s);
    ley_demo_write_recipes(&s);
    for (size_t i = 0; i < plan->class_count; i++)
        write_class(&s, &plan->classes[i]);
    for (size_t i = 0; i < plan->instance_count; i++)
        write_instance(&s, &plan->instances[i]);
    SQL(&s, "COMMIT;");

    bool saved = ley_file_save(TEXT(&s, "%s/world.sql", folder), ley_buffer_bytes(&s.text), error);
    free(s.text.items);
    ley_arena_free(&s.scratch);
    return saved;
}
