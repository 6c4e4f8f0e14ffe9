/* The pages for a new character's profession, attributes and skills. */
#include "screens.h"

#include <math.h>
#include <string.h>

/* In the order in which players know them, which is not that of their ids. */
static const struct {
    uint32_t id;
    const char *name, *use;
} attributes[LEY_ATTRIBUTES] = {
    {LEY_ATTRIBUTE_STRENGTH, "Strength", "How hard you hit, and how much you can carry"},
    {LEY_ATTRIBUTE_ENDURANCE, "Endurance", "Your health and your stamina"},
    {LEY_ATTRIBUTE_COORDINATION, "Coordination", "Your aim, and your skill with most weapons"},
    {LEY_ATTRIBUTE_QUICKNESS, "Quickness", "How fast you run, strike and dodge"},
    {LEY_ATTRIBUTE_FOCUS, "Focus", "Magic, lore and crafts"},
    {LEY_ATTRIBUTE_SELF, "Self", "Your mana, and the will behind your magic"},
};

static const struct {
    const char *name;
    ley_colour colour;
} trainings[] = {
    [LEY_SKILL_UNTRAINED] = {"Untrained", LEY_INK_DIM},
    [LEY_SKILL_TRAINED] = {"Trained", LEY_INK},
    [LEY_SKILL_SPECIALISED] = {"Specialised", LEY_INK_GOLD},
};

static void draw_credits(ley_gui *gui, const char *text, int64_t left, uint32_t total)
{
    ley_gui_meter(gui, total ? (float)left / (float)total : 0, text, .colour = LEY_BRASS,
                  .height = LEY_ROW,
                  .value = ley_gui_format(gui, "%s left", ley_gui_number(gui, left)));
}

static void draw_vitals(ley_desk *desk, const ley_character_draft *draft)
{
    const ley_vital_table *table = ley_assets_vital_table(desk->assets);
    if (!table)
        return;
    const ley_formula *formulas[] = {&table->health, &table->stamina, &table->mana};
    ley_gui_columns(desk->gui, 0, 0, 0);
    for (size_t i = 0; i < LEY_COUNT(formulas); i++) {
        uint32_t value = ley_formula_value(formulas[i], draft->attributes);
        ley_gui_meter(desk->gui, (float)value / LEY_MOST_ATTRIBUTE, ley_vital_looks[i].name,
                      .colour = ley_vital_looks[i].colour, .height = LEY_ROW,
                      .value = ley_gui_number(desk->gui, value));
    }
}

static void draw_attribute(ley_desk *desk, const ley_character_draft *draft, size_t row)
{
    ley_gui *gui = desk->gui;
    const char *name = attributes[row].name;
    int value = (int)draft->attributes[attributes[row].id - 1];
    float level = (float)value;
    ley_gui_columns(gui, 110, 0, 104);
    ley_gui_label(gui, name, .height = LEY_ROW, .tip = attributes[row].use);
    bool changed = ley_gui_slider(gui, &level, LEY_LEAST_ATTRIBUTE, LEY_MOST_ATTRIBUTE,
                                  ley_gui_format(gui, "%s slider", name), .value = "",
                                  .tip = attributes[row].use);
    value = (int)lroundf(level);
    changed |= ley_gui_stepper(gui, &value, LEY_LEAST_ATTRIBUTE, LEY_MOST_ATTRIBUTE,
                               ley_gui_format(gui, "%s points", name));
    if (changed)
        ley_desk_send(desk, (ley_command){LEY_COMMAND_DRAFT_ATTRIBUTE, .id = attributes[row].id,
                                          .amount = (uint32_t)value});
}

void ley_attributes_page(ley_desk *desk, ley_creation *creation, const ley_character_draft *draft)
{
    (void)creation;
    ley_gui *gui = desk->gui;
    const ley_heritage *heritage = draft->kin.heritage;
    ley_gui_begin_side(gui, LEY_LEFT, 0.28f);
    ley_gui_begin_scroll(gui, "professions", LEY_REST);
    for (uint32_t i = 0; i < heritage->profession_count; i++) {
        const ley_profession *each = &heritage->professions[i];
        if (ley_gui_row(gui, ley_gui_text(gui, each->name), .icon.icon = each->icon,
                        .height = LEY_SLOT, .selected = i == draft->profession,
                        .tip = "Take this profession's attributes and skills")
                .clicked)
            ley_desk_send(desk, (ley_command){LEY_COMMAND_DRAFT_PROFESSION, .place = i});
    }
    ley_gui_end(gui);
    ley_gui_end(gui);

    ley_lobby_begin_pane(gui, "attributes");
    draw_credits(gui, "Attribute credits", ley_draft_attribute_credits(draft),
                 heritage->attribute_credits);
    ley_gui_rule(gui);
    for (size_t row = 0; row < LEY_ATTRIBUTES; row++)
        draw_attribute(desk, draft, row);
    ley_gui_rule(gui);
    draw_vitals(desk, draft);
    ley_gui_heading(gui, ley_gui_text(gui, heritage->professions[draft->profession].name));
    ley_describe_profession(desk, draft);
    ley_gui_paragraph(gui, "A profession is only a start: change any attribute or skill you like.",
                      .colour = LEY_INK_DIM);
    ley_lobby_end_pane(gui);
}

/* Skills */

typedef struct {
    const ley_skill_record *record;
    const char *name;
} named_skill;

static int by_name(const void *a, const void *b)
{
    return strcmp(((const named_skill *)a)->name, ((const named_skill *)b)->name);
}

static size_t list_skills(ley_desk *desk, named_skill skills[LEY_CREATION_SKILLS])
{
    const ley_skill_table *table = ley_assets_skill_table(desk->assets);
    size_t count = 0;
    for (uint32_t i = 0; i < table->skill_count && count < LEY_CREATION_SKILLS; i++)
        if (table->skills[i].key < LEY_CREATION_SKILLS)
            skills[count++] =
                (named_skill){&table->skills[i], ley_gui_text(desk->gui, table->skills[i].name)};
    qsort(skills, count, sizeof *skills, by_name);
    return count;
}

/* With its price, unless that is beyond anyone. */
static const char *offer_of(ley_gui *gui, const ley_character_draft *draft,
                            const ley_skill_record *skill, uint32_t training)
{
    int64_t price = ley_kin_skill_price(&draft->kin, skill, training == LEY_SKILL_SPECIALISED);
    const char *name = trainings[training].name;
    if (training == LEY_SKILL_UNTRAINED || !price || price > draft->kin.heritage->skill_credits)
        return name;
    return ley_gui_format(gui, "%s %s", name, ley_gui_number(gui, price));
}

static void draw_skill(ley_desk *desk, ley_creation *creation, const ley_character_draft *draft,
                       named_skill skill)
{
    ley_gui *gui = desk->gui;
    uint32_t id = skill.record->key, has = draft->training[id];
    ley_gui_columns(gui, 0, 92, 100, 124);
    if (ley_gui_row(gui, skill.name, .icon.icon = skill.record->icon, .height = LEY_ROW,
                    .colour = trainings[has].colour, .selected = id == creation->skill,
                    .value = ley_gui_number(gui, ley_draft_skill_value(draft, skill.record)))
            .clicked)
        creation->skill = id;
    for (uint32_t training = LEY_SKILL_UNTRAINED; training <= LEY_SKILL_SPECIALISED; training++) {
        if (ley_gui_button(gui, offer_of(gui, draft, skill.record, training),
                           .id = id << 8 | training, .selected = training == has,
                           .primary = training == has && has != LEY_SKILL_UNTRAINED,
                           .size = LEY_SMALL_TEXT,
                           .disabled = !ley_draft_can_train(draft, skill.record, training))) {
            creation->skill = id;
            ley_desk_send(desk,
                          (ley_command){LEY_COMMAND_DRAFT_SKILL, .id = id, .amount = training});
        }
    }
}

static void describe_skill(ley_gui *gui, named_skill skill)
{
    const ley_formula *formula = &skill.record->formula;
    const char *sources = NULL;
    for (size_t i = 0; i < LEY_ATTRIBUTES; i++)
        if (attributes[i].id == formula->attributes[0] ||
            attributes[i].id == formula->attributes[1])
            sources = ley_list_more(gui, sources, attributes[i].name);
    ley_gui_pair(gui, skill.name, .colour = LEY_INK_GOLD, .value = sources ? sources : "",
                 .value_colour = LEY_INK_DIM);
    ley_gui_paragraph(gui, ley_gui_text(gui, skill.record->description));
    if (skill.record->min_level >= LEY_SKILL_TRAINED)
        ley_gui_paragraph(gui, "It cannot be used untrained.", .colour = LEY_INK_DIM);
}

void ley_skills_page(ley_desk *desk, ley_creation *creation, const ley_character_draft *draft)
{
    ley_gui *gui = desk->gui;
    named_skill skills[LEY_CREATION_SKILLS];
    size_t count = list_skills(desk, skills);
    if (!creation->skill && count)
        creation->skill = skills[0].record->key;
    draw_credits(gui, "Skill credits", ley_draft_skill_credits(draft),
                 draft->kin.heritage->skill_credits);

    ley_gui_begin_side(gui, LEY_BOTTOM, 96);
    ley_lobby_begin_pane(gui, "skill");
    for (size_t i = 0; i < count; i++)
        if (skills[i].record->key == creation->skill)
            describe_skill(gui, skills[i]);
    ley_lobby_end_pane(gui);
    ley_gui_end(gui);

    ley_gui_begin_scroll(gui, "skills", LEY_REST);
    for (size_t i = 0; i < count; i++)
        draw_skill(desk, creation, draft, skills[i]);
    ley_gui_end(gui);
}

void ley_summarise_numbers(ley_desk *desk, const ley_character_draft *draft)
{
    ley_gui *gui = desk->gui;
    ley_gui_heading(gui, "Attributes");
    for (size_t i = 0; i < LEY_ATTRIBUTES; i++)
        ley_gui_pair(gui, attributes[i].name,
                     .value = ley_gui_number(gui, draft->attributes[attributes[i].id - 1]));
    draw_vitals(desk, draft);

    named_skill skills[LEY_CREATION_SKILLS];
    size_t count = list_skills(desk, skills);
    for (uint32_t training = LEY_SKILL_SPECIALISED; training >= LEY_SKILL_TRAINED; training--) {
        const char *list = NULL;
        for (size_t i = 0; i < count; i++)
            if (draft->training[skills[i].record->key] == training)
                list = ley_list_more(gui, list, skills[i].name);
        ley_gui_heading(gui, ley_gui_format(gui, "%s skills", trainings[training].name));
        ley_gui_paragraph(gui, list ? list : "None");
    }
}
