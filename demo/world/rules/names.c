/* Words that a client looks up: titles, materials, contracts, and what creation says. */
#include "classes/classes.h"

/* Words in the language file, which are found by the hash of a name. */
typedef struct {
    const char *name, *words;
} phrase;

static void add_phrases(workshop *shop, uint32_t id, const phrase *phrases, uint32_t count)
{
    enum { ENGLISH = 1 };
    ley_local_string *strings = LEY_ARENA_NEW(&shop->arena, ley_local_string, count);
    ley_text *words = LEY_ARENA_NEW(&shop->arena, ley_text, count);
    for (uint32_t i = 0; i < count; i++) {
        words[i] = text_of(phrases[i].words);
        strings[i] = (ley_local_string){ley_spell_hash(text_of(phrases[i].name)),
                                        .pieces = &words[i], .piece_count = 1};
    }
    ley_dat_writer_add(shop->files[LEY_DAT_LANGUAGE],
                       &(ley_string_table){id, ENGLISH, strings, count});
}

/* The names are retail's, for its first three heritages and first two towns. */
static const phrase creation[] = {
    {"ID_CharGen_AluvianText",
     "Islanders were born within sight of the lighthouse. They know every path, and begin with "
     "more to spend on attributes than anyone from over the water."},
    {"ID_CharGen_GaruText", "Fenlanders come from the reed beds of the mainland, where a house is "
                            "a boat that has stopped. They find dry ground restful."},
    {"ID_CharGen_ShoText", "The Cragborn herd goats above the clouds. They call the island's one "
                           "hill a slope, but not to its face."},
    {"ID_CharGen_HoltText", "An open green with a house, a lookout, and a portal to the "
                            "Undercroft. The town is a short run south."},
    {"ID_CharGen_ShoushiText", "The square, with its inn, outfitter and lifestone. Thistlecaps "
                               "graze just east of the houses."},
};

/* The portal file gives each title's number its name. */
static void add_titles(workshop *shop)
{
    static const struct {
        uint32_t key;
        const char *words;
    } titles[] = {{TITLE_ADVENTURER, "Adventurer"}, {TITLE_ARCHER, "Fowler"},
                  {TITLE_BLADEMASTER, "Swordhand"}, {TITLE_ENCHANTER, "Charmer"},
                  {TITLE_HEALER, "Herbalist"},      {TITLE_SORCERER, "Stormcaller"},
                  {TITLE_FORAGER, "Forager"},       {TITLE_WAYFARER, "Wayfarer"}};
    ley_mapped_name names[LEY_COUNT(titles)];
    phrase phrases[LEY_COUNT(titles)];
    for (size_t i = 0; i < LEY_COUNT(titles); i++) {
        phrases[i] = (phrase){ley_format(&shop->arena, "ID_CharacterTitle_%s", titles[i].words),
                              titles[i].words};
        names[i] = (ley_mapped_name){titles[i].key, text_of(phrases[i].name)};
    }
    ley_kit_add(shop, &(ley_enum_names){LEY_ID_TITLE_NAMES, .names = ALL(names)});
    add_phrases(shop, LEY_ID_TITLE_STRINGS, ALL(phrases));
}

static void add_contract(workshop *shop, const ley_demo_plan *plan)
{
    ley_position town = ley_demo_place_named(plan, "town-cottage-door")->position;
    ley_contract spores = {
        .key = CONTRACT_SPORES,
        .number = CONTRACT_SPORES,
        .name = LEY_TEXT("Spores for the Collector"),
        .description = LEY_TEXT("Take a spore pod from a thistlecap at the fairy ring, east of "
                                "town, and give it to the collector."),
        .start_npc = LEY_TEXT("Collector"),
        .end_npc = LEY_TEXT("Collector"),
        .flags = {.started = LEY_TEXT(QUEST_STARTED), .finished = LEY_TEXT(QUEST_FINISHED)},
        .start_place = town,
        .end_place = town,
        .quest_place = ley_demo_place_named(plan, "fairy-ring")->position};
    ley_kit_add(shop, &(ley_contract_table){LEY_ID_CONTRACT_TABLE, &spores, 1});
}

void ley_demo_make_names(workshop *shop, const ley_demo_plan *plan)
{
    ley_mapped_id bags[] = {{IRON, CLASS_IRON_SALVAGE}, {OAK, CLASS_OAK_SALVAGE}};
    ley_mapped_name materials[] = {{IRON, LEY_TEXT("Iron")}, {OAK, LEY_TEXT("Oak")}};
    ley_kit_add(shop, &(ley_id_map){LEY_ID_MATERIALS, .published = {ALL(bags), ALL(materials)}});
    add_titles(shop);
    add_phrases(shop, LEY_ID_MENU_STRINGS, ALL(creation));
    add_contract(shop, plan);
}
