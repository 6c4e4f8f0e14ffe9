/* The lines for a creature or a player. */
#include "appraiser.h"

#include <leyline/sheet.h>

enum { INT_KIND = 2, INT_TITLE = 261, STRING_TEMPLATE = 5 };

const char ley_attribute_names[] = "Strength|Endurance|Quickness|Coordination|Focus|Self";

const char ley_creature_kinds[] =
    "Olthoi|Banderling|Drudge|Mosswart|Lugian|Tumerok|Mite|Tusker|Phyntos Wasp|Rat|Auroch|Cow|"
    "Golem|Undead|Gromnie|Reedshark|Armoredillo|Fae|Virindi|Wisp|Knathtead|Shadow|Mattekar|Mumiyah|"
    "Rabbit|Sclavus|Shallows Shark|Monouga|Zefir|Skeleton|Human|Shreth|Chittick|Moarsman|"
    "Olthoi Larvae|Slithis|Deru|Fire Elemental|Snowman|Unknown|Bunny|Lightning Elemental|Rockslide|"
    "Grievver|Niffis|Ursuin|Crystal|Hollow Minion|Scarecrow|Idol|Empyrean|Hopeslayer|Doll|"
    "Marionette|Carenzi|Siraluun|Aun Tumerok|Hea Tumerok|Simulacrum|Acid Elemental|Frost Elemental|"
    "Elemental|Statue|Wall|Altered Human|Device|Harbinger|Dark Sarcophagus|Chicken|Gotrok Lugian|"
    "Margul|Bleached Rabbit|Nasty Rabbit|Grimacing Rabbit|Burun|Target|Ghost|Fiun|Eater|Penguin|"
    "Ruschk|Thrungus|Viamontian Knight|Remoran|Swarm|Moar|Enchanted Arms|Sleech|Mukkir|Merwart|"
    "Food|Paradox Olthoi|Harvest|Energy|Apparition|Aerbax|Touched|Blighted Moarsman|Gear Knight|"
    "Gurog|A'nekshay";

const char *ley_appraise_heritage(const ley_appraiser *a, int32_t key)
{
    const ley_chargen *chargen = ley_assets_chargen(a->game->assets);
    for (uint32_t i = 0; chargen && i < chargen->heritage_count; i++)
        if (chargen->heritages[i].key == (uint32_t)key)
            return ley_text_to_utf8(chargen->heritages[i].name, a->arena);
    return key ? ley_format(a->arena, "%d", key) : "";
}

static void who(ley_appraiser *a)
{
    static const ley_figure_row level[] = {{LEY_FIGURE_INT, LEY_INT_LEVEL, "Level"}};
    LEY_APPRAISE_FIGURES(a, level);
    if (!a->object->is_player)
        ley_appraise_line(a, LEY_LINE_PLAIN, "Kind", "%s",
                          ley_appraise_name(a, ley_creature_kinds, ley_appraise_int(a, INT_KIND)));
    ley_appraise_line(a, LEY_LINE_PLAIN, "Heritage", "%s",
                      ley_appraise_heritage(a, ley_appraise_int(a, LEY_INT_HERITAGE)));
    ley_appraise_line(a, LEY_LINE_PLAIN, "Gender", "%s",
                      ley_appraise_name(a, "Male|Female", ley_appraise_int(a, LEY_INT_GENDER)));
    uint32_t title_id = (uint32_t)ley_appraise_int(a, INT_TITLE);
    const char *title = title_id ? ley_title_name(a->game, title_id, a->arena) : NULL;
    ley_appraise_line(a, LEY_LINE_PLAIN, "Title", "%s",
                      title ? title : ley_appraise_text(a, STRING_TEMPLATE));
    uint32_t flags = a->object->description;
    const char *peaceful = flags & LEY_DESC_PK_LITE ? "PK Lite" : "Not a player killer";
    if (a->object->is_player)
        ley_appraise_line(a, LEY_LINE_PLAIN, "Status", "%s",
                          flags & LEY_DESC_PLAYER_KILLER ? "Player killer" : peaceful);
}

static void body(ley_appraiser *a)
{
    const ley_creature_profile *profile = &a->said->creature;
    const struct {
        const char *name;
        uint32_t left, most;
    } vitals[LEY_VITALS] = {{"Health", profile->health, profile->max_health},
                            {"Stamina", profile->stamina, profile->max_stamina},
                            {"Mana", profile->mana, profile->max_mana}};
    bool whole = profile->flags & LEY_CREATURE_ATTRIBUTES;
    a->heading = "Vitals";
    for (unsigned i = 0; i < (whole ? LEY_VITALS : 1); i++)
        ley_appraise_line(a, ley_appraise_tone(profile->highlights, LEY_ATTRIBUTES + i),
                          vitals[i].name, "%u / %u", vitals[i].left, vitals[i].most);
    a->heading = "Attributes";
    static const unsigned as_on_the_sheet[LEY_ATTRIBUTES] = {0, 1, 3, 2, 4, 5};
    for (unsigned row = 0; whole && row < LEY_ATTRIBUTES; row++) {
        unsigned i = as_on_the_sheet[row];
        ley_appraise_line(a, ley_appraise_tone(profile->highlights, i),
                          ley_appraise_name(a, ley_attribute_names, (int32_t)i + 1), "%u",
                          profile->attributes[i]);
    }
}

static void armour(ley_appraiser *a)
{
    enum { UNENCHANTABLE = 9999 }; /* is added to the level of armour that spells cannot help */
    static const char parts[] =
        "Head|Chest|Abdomen|Upper arms|Lower arms|Hands|Upper legs|Lower legs|Feet";
    a->heading = "Armour";
    for (size_t i = 0; i < LEY_COUNT(a->said->armour_levels); i++) {
        uint32_t level = a->said->armour_levels[i];
        bool fixed = level >= UNENCHANTABLE;
        ley_appraise_line(a, LEY_LINE_PLAIN, ley_appraise_name(a, parts, (int32_t)i + 1), "%u%s",
                          fixed ? level - UNENCHANTABLE : level, fixed ? ", unenchantable" : "");
    }
}

void ley_appraise_creature(ley_appraiser *a)
{
    static const ley_figure_row ratings[] = {
        {LEY_FIGURE_INT, 307, "Damage"},
        {LEY_FIGURE_INT, 308, "Damage resistance"},
        {LEY_FIGURE_INT, 313, "Critical"},
        {LEY_FIGURE_INT, 314, "Critical damage"},
        {LEY_FIGURE_INT, 315, "Critical resistance"},
        {LEY_FIGURE_INT, 316, "Critical damage resistance"},
        {LEY_FIGURE_INT, 323, "Healing boost"},
        {LEY_FIGURE_INT, 350, "Lingering damage resistance"},
        {LEY_FIGURE_INT, 351, "Life magic resistance"},
        {LEY_FIGURE_INT, 381, "Damage to players"},
        {LEY_FIGURE_INT, 382, "Resistance to players"},
    };
    static const ley_figure_row standing[] = {
        {LEY_FIGURE_TEXT, 47, "Allegiance"},
        {LEY_FIGURE_INT, 30, "Rank"},
        {LEY_FIGURE_TEXT, 21, "Monarch"},
        {LEY_FIGURE_TEXT, 35, "Patron"},
        {LEY_FIGURE_INT, 35, "Followers"},
        {LEY_FIGURE_TEXT, 10, "Fellowship"},
        {LEY_FIGURE_TEXT, 43, "Born"},
        {LEY_FIGURE_SECONDS, 125, "Age"},
        {LEY_FIGURE_INT, LEY_INT_DEATHS, "Deaths"},
        {LEY_FIGURE_INT, 262, "Titles"},
        {LEY_FIGURE_INT, 181, "Chess rank"},
        {LEY_FIGURE_INT, 192, "Fishing"},
        {LEY_FIGURE_INT, 390, "Enlightenment"},
    };
    who(a);
    body(a);
    if (a->said->flags & LEY_EXAMINED_ARMOUR_LEVELS)
        armour(a);
    a->heading = "Ratings";
    LEY_APPRAISE_FIGURES(a, ratings);
    a->heading = "Standing";
    LEY_APPRAISE_FIGURES(a, standing);
}
