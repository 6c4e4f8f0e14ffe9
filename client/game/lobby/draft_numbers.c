/* A new character's attributes and skills, and the credits that pay for them. */
#include "game_state.h"

/* Attributes */

int64_t ley_draft_attribute_credits(const ley_character_draft *draft)
{
    int64_t left = draft->kin.heritage->attribute_credits;
    for (size_t i = 0; i < LEY_ATTRIBUTES; i++)
        left -= draft->attributes[i];
    return left;
}

static void set_attribute(ley_character_draft *draft, size_t index, int64_t value)
{
    int64_t affordable = draft->attributes[index] + ley_draft_attribute_credits(draft);
    value = value < affordable ? value : affordable;
    value = value < LEY_MOST_ATTRIBUTE ? value : LEY_MOST_ATTRIBUTE;
    draft->attributes[index] = value > LEY_LEAST_ATTRIBUTE ? (uint32_t)value : LEY_LEAST_ATTRIBUTE;
}

void ley_do_draft_attribute(ley_game *game, const ley_command *command)
{
    ley_character_draft *draft = ley_draft_to_change(game, false);
    if (draft && (command->id < 1 || command->id > LEY_ATTRIBUTES))
        ley_login_refuse(game, "there is no attribute %u", command->id);
    else if (draft)
        set_attribute(draft, command->id - 1, command->amount);
}

/* Skills */

/* NULL for a skill that a new character cannot have. */
static const ley_skill_record *skill_of(const ley_character_draft *draft, uint32_t id)
{
    return id < LEY_CREATION_SKILLS ? ley_skill_find(draft->kin.assets, id) : NULL;
}

static int64_t price_of(const ley_character_draft *draft, const ley_skill_record *skill,
                        uint32_t training)
{
    if (training < LEY_SKILL_TRAINED)
        return 0;
    return ley_kin_skill_price(&draft->kin, skill, training == LEY_SKILL_SPECIALISED);
}

static uint32_t least_training(const ley_character_draft *draft, const ley_skill_record *skill)
{
    return price_of(draft, skill, LEY_SKILL_TRAINED) ? LEY_SKILL_UNTRAINED : LEY_SKILL_TRAINED;
}

int64_t ley_draft_skill_credits(const ley_character_draft *draft)
{
    int64_t left = draft->kin.heritage->skill_credits;
    for (uint32_t id = 0; id < LEY_CREATION_SKILLS; id++)
        if (draft->training[id] >= LEY_SKILL_TRAINED)
            left -= price_of(draft, skill_of(draft, id), draft->training[id]);
    return left;
}

bool ley_draft_can_train(const ley_character_draft *draft, const ley_skill_record *skill,
                         uint32_t training)
{
    if (!skill || skill->key >= LEY_CREATION_SKILLS || training < least_training(draft, skill) ||
        training > LEY_SKILL_SPECIALISED)
        return false;
    int64_t refund = price_of(draft, skill, draft->training[skill->key]);
    return price_of(draft, skill, training) <= ley_draft_skill_credits(draft) + refund;
}

uint32_t ley_draft_skill_value(const ley_character_draft *draft, const ley_skill_record *skill)
{
    uint32_t training = skill->key < LEY_CREATION_SKILLS ? draft->training[skill->key] : 0;
    uint32_t value = ley_formula_value(&skill->formula, draft->attributes);
    if (training >= LEY_SKILL_TRAINED)
        return value + (training == LEY_SKILL_TRAINED ? LEY_TRAINED_START : LEY_SPECIALISED_START);
    return training >= skill->min_level ? value : 0;
}

static bool train(ley_character_draft *draft, uint32_t id, uint32_t training)
{
    bool can = ley_draft_can_train(draft, skill_of(draft, id), training);
    if (can)
        draft->training[id] = training;
    return can;
}

void ley_do_draft_skill(ley_game *game, const ley_command *command)
{
    ley_character_draft *draft = ley_draft_to_change(game, false);
    if (!draft || train(draft, command->id, command->amount))
        return;
    const ley_skill_record *skill = skill_of(draft, command->id);
    if (!skill || command->amount < LEY_SKILL_UNTRAINED || command->amount > LEY_SKILL_SPECIALISED)
        ley_login_refuse(game, "there is no such skill, or no such training in it");
    else
        ley_login_refuse(game,
                         command->amount == LEY_SKILL_UNTRAINED
                             ? "everyone is trained in %s"
                             : "there are too few skill credits left for %s",
                         ley_shown_text(game, skill->name));
}

/* Professions */

static void clear_numbers(ley_character_draft *draft)
{
    for (size_t i = 0; i < LEY_ATTRIBUTES; i++)
        draft->attributes[i] = LEY_LEAST_ATTRIBUTE;
    for (uint32_t id = 0; id < LEY_CREATION_SKILLS; id++) {
        const ley_skill_record *skill = skill_of(draft, id);
        draft->training[id] = skill ? least_training(draft, skill) : LEY_SKILL_INACTIVE;
    }
}

void ley_draft_take_up(ley_character_draft *draft, uint32_t place)
{
    const ley_profession *p = &draft->kin.heritage->professions[place];
    const uint32_t attributes[LEY_ATTRIBUTES] = {p->strength,     p->endurance, p->quickness,
                                                 p->coordination, p->focus,     p->self};
    draft->profession = place;
    clear_numbers(draft);
    for (size_t i = 0; i < LEY_ATTRIBUTES; i++)
        set_attribute(draft, i, attributes[i]);
    for (uint32_t i = 0; i < p->trained_skill_count; i++)
        train(draft, p->trained_skills[i], LEY_SKILL_TRAINED);
    for (uint32_t i = 0; i < p->specialized_skill_count; i++)
        train(draft, p->specialized_skills[i], LEY_SKILL_SPECIALISED);
}

void ley_do_draft_profession(ley_game *game, const ley_command *command)
{
    ley_character_draft *draft = ley_draft_to_change(game, false);
    if (draft && command->place >= draft->kin.heritage->profession_count)
        ley_login_refuse(game, "the heritage has no such profession");
    else if (draft)
        ley_draft_take_up(draft, command->place);
}

void ley_draft_spend_the_rest(ley_character_draft *draft, ley_random *random)
{
    for (int i = 0; i < LEY_ATTRIBUTES * LEY_MOST_ATTRIBUTE; i++) {
        size_t index = ley_draft_pick(random, LEY_ATTRIBUTES);
        set_attribute(draft, index, draft->attributes[index] + 1);
    }
    for (int i = 0; i < LEY_CREATION_SKILLS; i++) {
        uint32_t id = ley_draft_pick(random, LEY_CREATION_SKILLS);
        train(draft, id, draft->training[id] + 1);
    }
}
