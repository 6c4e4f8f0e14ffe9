/* The pages for a character's heritage and town, and what the DATs have to say of each choice. */
#include "screens.h"

#include <string.h>

#define LIST_WIDTH 0.34f /* of the page */

/* Retail's interface finds its descriptions by these names: heritages by their keys, and the
 * others by their places. */
static const char *const heritage_texts[] = {
    NULL,   "Aluvian", "Garu", "Sho",  "Via", "Shad",   "Gear",
    "AunT", "Lug",     "Emp",  "Shad", "Und", "Olthoi", "OlthoiAcid",
};
static const char *const profession_texts[] = {"Custom", "Bow", "Swash",  "Life",
                                               "War",    "Way", "Soldier"};
static const char *const town_texts[] = {"Holt", "Shoushi", "Yaraq", "Sanamar"};

#define DESCRIBE(desk, names, index)                                                               \
    describe(desk, (index) < LEY_COUNT(names) ? (names)[index] : NULL)

static void describe(ley_desk *desk, const char *name)
{
    if (!name)
        return;
    name = ley_gui_format(desk->gui, "ID_CharGen_%sText", name);
    const ley_text *words =
        ley_string_words(ley_assets_menu_strings(desk->assets), (ley_text){name, strlen(name)});
    if (!words)
        return;
    char *text = ley_gui_text(desk->gui, *words);
    for (char *at = text; (at = strstr(at, "\\n"));) { /* the table spells its newlines out */
        at[0] = ' ';
        at[1] = '\n';
    }
    ley_gui_paragraph(desk->gui, text);
}

void ley_describe_profession(ley_desk *desk, const ley_character_draft *draft)
{
    DESCRIBE(desk, profession_texts, draft->profession);
}

static void draw_title(ley_gui *gui, ley_text name)
{
    ley_gui_label(gui, ley_gui_text(gui, name), .size = 26, .height = LEY_SLOT, .title = true,
                  .colour = LEY_INK_GOLD);
}

/* The one with the lowest key above `after`'s, since the table is in hash order. */
static const ley_heritage *next_heritage(const ley_chargen *chargen, const ley_heritage *after)
{
    const ley_heritage *next = NULL;
    for (uint32_t i = 0; i < chargen->heritage_count; i++) {
        const ley_heritage *each = &chargen->heritages[i];
        if ((!after || each->key > after->key) && (!next || each->key < next->key))
            next = each;
    }
    return next;
}

/* The skills that the heritage pays less for than others do. */
static const char *aptitudes_of(ley_desk *desk, const ley_character_draft *draft)
{
    const ley_skill_table *table = ley_assets_skill_table(desk->assets);
    const char *list = NULL;
    for (uint32_t i = 0; i < table->skill_count; i++) {
        const ley_skill_record *skill = &table->skills[i];
        if (ley_kin_skill_price(&draft->kin, skill, true) < skill->specialized_cost)
            list = ley_list_more(desk->gui, list, ley_gui_text(desk->gui, skill->name));
    }
    return list;
}

void ley_heritage_page(ley_desk *desk, ley_creation *creation, const ley_character_draft *draft)
{
    (void)creation;
    ley_gui *gui = desk->gui;
    const ley_chargen *chargen = ley_assets_chargen(desk->assets);
    const ley_heritage *heritage = draft->kin.heritage;
    ley_gui_begin_side(gui, LEY_LEFT, LIST_WIDTH);
    ley_gui_begin_scroll(gui, "heritages", LEY_REST);
    for (const ley_heritage *each = NULL; (each = next_heritage(chargen, each));)
        if (ley_gui_row(gui, ley_gui_text(gui, each->name), .icon.icon = each->icon,
                        .height = LEY_SLOT, .selected = each == heritage)
                .clicked)
            ley_desk_send(desk, (ley_command){LEY_COMMAND_DRAFT_HERITAGE, .id = each->key});
    ley_gui_end(gui);
    ley_gui_end(gui);

    ley_lobby_begin_pane(gui, "heritage");
    draw_title(gui, heritage->name);
    ley_gui_begin_grid(gui, 120, LEY_BIG_BUTTON);
    for (uint32_t i = 0; i < heritage->gender_count; i++) {
        const ley_gender *gender = &heritage->genders[i];
        if (ley_gui_button(gui, ley_gui_text(gui, gender->name), .height = LEY_BIG_BUTTON,
                           .selected = gender == draft->kin.gender))
            ley_desk_send(desk, (ley_command){LEY_COMMAND_DRAFT_GENDER, .id = gender->key});
    }
    ley_gui_end(gui);
    ley_gui_rule(gui);
    DESCRIBE(desk, heritage_texts, heritage->key);
    ley_gui_heading(gui, "Birthright");
    ley_gui_pair(gui, "Attribute credits",
                 .value = ley_gui_number(gui, heritage->attribute_credits));
    ley_gui_pair(gui, "Skill credits", .value = ley_gui_number(gui, heritage->skill_credits));
    const char *aptitudes = aptitudes_of(desk, draft);
    if (aptitudes)
        ley_gui_paragraph(gui, ley_gui_format(gui, "Learns more cheaply: %s.", aptitudes),
                          .colour = LEY_INK_GOOD);
    ley_lobby_end_pane(gui);
}

void ley_town_page(ley_desk *desk, ley_creation *creation, const ley_character_draft *draft)
{
    (void)creation;
    ley_gui *gui = desk->gui;
    const ley_chargen *chargen = ley_assets_chargen(desk->assets);
    ley_gui_begin_side(gui, LEY_LEFT, LIST_WIDTH);
    ley_gui_begin_scroll(gui, "towns", LEY_REST);
    for (uint32_t cursor = 0, town; ley_draft_next_town(draft, &cursor, &town);) {
        bool is_own = cursor <= draft->kin.heritage->primary_area_count;
        if (ley_gui_row(gui, ley_gui_text(gui, chargen->starter_areas[town].name),
                        .value = is_own ? "Homeland" : NULL, .value_colour = LEY_INK_DIM,
                        .height = LEY_SLOT, .id = cursor, .selected = town == draft->town)
                .clicked)
            ley_desk_send(desk, (ley_command){LEY_COMMAND_DRAFT_TOWN, .place = town});
    }
    ley_gui_end(gui);
    ley_gui_end(gui);

    ley_lobby_begin_pane(gui, "town");
    if (draft->town < chargen->starter_area_count)
        draw_title(gui, chargen->starter_areas[draft->town].name);
    ley_gui_rule(gui);
    DESCRIBE(desk, town_texts, draft->town);
    ley_gui_paragraph(gui, "This is only where you begin. Every other town is open to you later.",
                      .colour = LEY_INK_DIM);
    ley_lobby_end_pane(gui);
}
