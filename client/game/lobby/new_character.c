/* The character that an account with none is given. */
#include "game_state.h"

#include <leyline/hash.h>
#include <leyline/random.h>

static uint32_t pick(ley_random *random, uint32_t count)
{
    return count ? ley_random_u32(random) % count : 0;
}

static double hue(ley_random *random)
{
    return ley_random_between(random, 0, 1);
}

static uint32_t dye(ley_random *random, const ley_gender *gender)
{
    uint32_t count = gender->clothing_color_count;
    return count ? gender->clothing_colors[pick(random, count)] : 0;
}

/* Drawn from the name, so that two new characters differ. One statement each, because C leaves the
 * order of an initialiser's calls open. */
static ley_character_looks looks_of(ley_text name, const ley_gender *gender)
{
    ley_random random = {ley_hash(LEY_HASH_START, name.bytes, name.size)};
    ley_character_looks looks = {.headgear_style = UINT32_MAX};
    looks.eyes = pick(&random, gender->eye_count);
    looks.nose = pick(&random, gender->nose_count);
    looks.mouth = pick(&random, gender->mouth_count);
    looks.hair_colour = pick(&random, gender->hair_color_count);
    looks.eye_colour = pick(&random, gender->eye_color_count);
    looks.hair_style = pick(&random, gender->hair_style_count);
    looks.shirt_colour = dye(&random, gender);
    looks.trousers_colour = dye(&random, gender);
    looks.footwear_colour = dye(&random, gender);
    looks.skin_hue = hue(&random);
    looks.hair_hue = hue(&random);
    looks.shirt_hue = hue(&random);
    looks.trousers_hue = hue(&random);
    looks.footwear_hue = hue(&random);
    return looks;
}

/* The first that spends the most on attributes: retail's list opens with a blank one. */
static uint32_t best_profession(const ley_heritage *heritage)
{
    uint32_t best = 0, most = 0;
    for (uint32_t i = 0; i < heritage->profession_count; i++) {
        const ley_profession *p = &heritage->professions[i];
        uint32_t spent =
            p->strength + p->endurance + p->coordination + p->quickness + p->focus + p->self;
        if (spent > most) {
            best = i;
            most = spent;
        }
    }
    return best;
}

static void train(uint32_t *training, uint32_t skill, ley_skill_training level)
{
    if (skill < LEY_CREATION_SKILLS && training[skill] < level)
        training[skill] = level;
}

static int32_t training_cost(const ley_skill_record *skill, const ley_heritage *heritage)
{
    for (uint32_t i = 0; i < heritage->skill_count; i++)
        if (heritage->skills[i].skill == skill->key)
            return heritage->skills[i].trained_cost;
    return skill->trained_cost;
}

static uint32_t *skills_of(const ley_skill_table *table, const ley_heritage *heritage,
                           const ley_profession *profession, ley_arena *arena)
{
    uint32_t *training = LEY_ARENA_NEW(arena, uint32_t, LEY_CREATION_SKILLS);
    for (uint32_t i = 0; i < table->skill_count; i++) {
        bool is_free = training_cost(&table->skills[i], heritage) == 0;
        train(training, table->skills[i].key, is_free ? LEY_SKILL_TRAINED : LEY_SKILL_UNTRAINED);
    }
    for (uint32_t i = 0; i < profession->trained_skill_count; i++)
        train(training, profession->trained_skills[i], LEY_SKILL_TRAINED);
    for (uint32_t i = 0; i < profession->specialized_skill_count; i++)
        train(training, profession->specialized_skills[i], LEY_SKILL_SPECIALISED);
    return training;
}

/* The table is in hash order, and the lowest key is a plain human. */
static const ley_heritage *first_heritage(const ley_chargen *chargen)
{
    const ley_heritage *first = NULL;
    for (uint32_t i = 0; chargen && i < chargen->heritage_count; i++)
        if (!first || chargen->heritages[i].key < first->key)
            first = &chargen->heritages[i];
    return first;
}

bool ley_default_character(ley_assets *assets, ley_text name, ley_arena *arena,
                           ley_msg_character_create *character, ley_error *error)
{
    const ley_heritage *heritage = first_heritage(ley_assets_chargen(assets));
    const ley_skill_table *skills = ley_assets_skill_table(assets);
    if (!skills || !heritage || !heritage->gender_count || !heritage->profession_count)
        return ley_fail(error, "cannot make a character, because client_portal.dat's creation "
                               "tables are missing or damaged; restore that file");

    uint32_t index = best_profession(heritage);
    const ley_profession *profession = &heritage->professions[index];
    *character = (ley_msg_character_create){
        .version = 1,
        .name = name,
        .heritage = heritage->key,
        .gender = heritage->genders[0].key,
        .looks = looks_of(name, &heritage->genders[0]),
        .template_index = (int32_t)index,
        .strength = profession->strength,
        .endurance = profession->endurance,
        .coordination = profession->coordination,
        .quickness = profession->quickness,
        .focus = profession->focus,
        .self = profession->self,
        .class_id = 1,
        .skill_count = LEY_CREATION_SKILLS,
        .skills = skills_of(skills, heritage, profession, arena),
        .start_area = heritage->primary_area_count ? heritage->primary_areas[0] : 0,
    };
    return true;
}
