/* Words that the server sends as numbers: titles, materials and contracts. */
#include "classes/classes.h"

/* A title's number gives a name in the portal file, whose hash finds its words in the other. */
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
    ley_text words[LEY_COUNT(titles)];
    ley_local_string strings[LEY_COUNT(titles)];
    for (size_t i = 0; i < LEY_COUNT(titles); i++) {
        ley_text name = text_of(ley_format(&shop->arena, "ID_CharacterTitle_%s", titles[i].words));
        names[i] = (ley_mapped_name){titles[i].key, name};
        words[i] = text_of(titles[i].words);
        strings[i] =
            (ley_local_string){ley_spell_hash(name), .pieces = &words[i], .piece_count = 1};
    }
    ley_kit_add(shop, &(ley_enum_names){LEY_ID_TITLE_NAMES, .names = ALL(names)});
    ley_dat_writer_add(shop->files[LEY_DAT_LANGUAGE],
                       &(ley_string_table){LEY_ID_TITLE_STRINGS, .language = 1, ALL(strings)});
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
    add_contract(shop, plan);
}
