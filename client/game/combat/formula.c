/* What a spell is made of. The DATs give one formula, in which the tapers are only placeholders:
 * each account has its own, which client and server both work out from the account's name. All the
 * arithmetic wraps at 32 bits. */
#include "game_state.h"

#include <leyline/inventory.h>
#include <leyline/sheet.h>

enum { FIRST_TAPER = 63, TAPERS = 12, CHORIZITE = 111, PRISMATIC_TAPER = 188 };
enum { BOOL_COMPONENTS_REQUIRED = 68 };

typedef struct {
    uint32_t component, level;
    uint32_t tapers; /* that go with it, given a focus */
} scarab;

/* Lead, iron, copper, silver, gold, pyreal, diamond, platinum, dark and mana. */
static const scarab scarabs[] = {
    {1, 1, 1}, {2, 2, 2},   {3, 3, 3},   {4, 4, 3},   {5, 5, 4},
    {6, 6, 4}, {110, 6, 3}, {112, 7, 4}, {192, 7, 4}, {193, 8, 4},
};

/* All zero for any other component. */
static scarab scarab_of(uint32_t component)
{
    for (size_t i = 0; i < LEY_COUNT(scarabs); i++)
        if (scarabs[i].component == component)
            return scarabs[i];
    return (scarab){0};
}

static ley_recipe as_stored(const ley_spell_record *spell)
{
    ley_recipe recipe = {0};
    for (size_t i = 0; i < LEY_SPELL_COMPONENTS; i++)
        if (spell->components[i])
            recipe.components[recipe.count++] = spell->components[i];
    return recipe;
}

uint32_t ley_spell_level(const ley_spell_record *spell)
{
    return scarab_of(as_stored(spell).components[0]).level;
}

static uint32_t taper(uint32_t number)
{
    return FIRST_TAPER + number % TAPERS;
}

/* The account's share in a taper. Only a damaged record divides by zero. */
static uint32_t salt(uint32_t account, uint32_t divisor)
{
    return divisor ? account % 0x13D573 / divisor : 0;
}

/* Scarab, herb, powder, potion and talisman; a sixth component is a taper after the scarab, a
 * seventh one after the herb, and an eighth one after the potion. */
static void vary_1(ley_recipe *recipe, uint32_t account)
{
    uint32_t *c = recipe->components;
    size_t count = recipe->count, tapers = count > 5 ? count - 5 : 0;
    if (!tapers)
        return;
    size_t after_herb = tapers > 1 ? 4 : 3;
    uint32_t first = c[0], middle = c[after_herb] + c[after_herb + 1], last = c[count - 1];
    uint32_t sum = first + c[2] + middle + last;
    c[1] = taper(sum + c[2]);
    if (tapers > 1)
        c[3] = taper((sum + middle) * salt(account, first + middle));
    if (tapers > 2)
        c[6] = taper((sum + last) * salt(account, first + last));
}

static void vary_2(uint32_t *c, uint32_t account)
{
    c[3] = taper(3 * c[0] + c[1] + c[2] + 2 * c[4] * c[5] + c[7]);
    c[6] =
        taper((3 * c[0] * c[2] + c[4] + 2 * c[5] + c[7]) * salt(account, c[1] * c[7] + 2 * c[4]));
}

static void vary_3(uint32_t *c, uint32_t account)
{
    /* By place. Place 3's is not used, and place 6's does not depend on what is there. */
    static const uint32_t moduli[LEY_SPELL_COMPONENTS] = {
        0x13D573, 0x4AEFD, 0x96A7F, 1, 0x100A03, 0xEB2EF, 0x65039, 0x121E7D,
    };
    uint32_t d[LEY_SPELL_COMPONENTS];
    c[6] = 0;
    for (size_t i = 0; i < LEY_SPELL_COMPONENTS; i++)
        d[i] = (account % moduli[i] + c[i]) % TAPERS;
    uint32_t sum = d[0] + d[1] + d[2] + d[4] + d[5] + d[7], a = d[0] * d[1], b = d[2] * d[5];
    c[3] = taper(sum + a + b + d[4] * d[7]);
    c[6] = taper(sum + 5 * a + 11 * b + d[4] * d[7] * (a * b + 7) + d[6]);
}

static ley_recipe with_focus(const ley_recipe *whole)
{
    ley_recipe recipe = {0};
    for (size_t i = 0; i < whole->count; i++)
        if (scarab_of(whole->components[i]).level || whole->components[i] == CHORIZITE)
            recipe.components[recipe.count++] = whole->components[i];
    for (uint32_t i = scarab_of(whole->components[0]).tapers; i > 0; i--)
        recipe.components[recipe.count++] = PRISMATIC_TAPER;
    return recipe;
}

ley_recipe ley_spell_recipe(const ley_spell_record *spell, uint32_t account, bool focused)
{
    ley_recipe recipe = as_stored(spell);
    if (focused)
        return with_focus(&recipe);
    if (spell->formula_version == 1)
        vary_1(&recipe, account);
    else if (spell->formula_version == 2)
        vary_2(recipe.components, account);
    else if (spell->formula_version == 3)
        vary_3(recipe.components, account);
    return recipe;
}

static bool is_focused(const ley_game *game, uint32_t school)
{
    static const struct {
        uint32_t class_id;     /* of the focus */
        uint32_t augmentation; /* the integer property that stands in for it */
    } foci[] = {
        [LEY_SCHOOL_WAR] = {15271, 297},  [LEY_SCHOOL_LIFE] = {15270, 296},
        [LEY_SCHOOL_ITEM] = {15269, 295}, [LEY_SCHOOL_CREATURE] = {15268, 294},
        [LEY_SCHOOL_VOID] = {43173, 328},
    };
    return school >= LEY_SCHOOL_WAR && school <= LEY_SCHOOL_VOID &&
           (ley_sheet_int(game, foci[school].augmentation) > 0 ||
            ley_game_count_class(game, foci[school].class_id) > 0);
}

static ley_ingredient ingredient_of(ley_assets *assets, uint32_t component, ley_arena *arena)
{
    const ley_component_table *table = ley_assets_component_table(assets);
    ley_ingredient ingredient = {
        .name = "Unknown component",
        .class_id = ley_id_map_find(ley_assets_component_classes(assets), component),
    };
    for (uint32_t i = 0; table && i < table->component_count; i++)
        if (table->components[i].key == component) {
            ingredient.name = ley_text_to_utf8(table->components[i].name, arena);
            ingredient.icon = table->components[i].icon;
        }
    return ingredient;
}

ley_spell_formula ley_game_formula(const ley_game *game, const ley_spell_record *spell,
                                   ley_arena *arena)
{
    ley_spell_formula formula = {.focused = is_focused(game, spell->school), .castable = true};
    ley_recipe recipe = ley_spell_recipe(spell, game->combat.account, formula.focused);
    const ley_property *required =
        ley_sheet_property(game, LEY_PROPERTY_BOOL, BOOL_COMPONENTS_REQUIRED);
    for (size_t i = 0; i < recipe.count; i++) {
        uint32_t needed = 0;
        for (size_t earlier = 0; earlier <= i; earlier++)
            needed += recipe.components[earlier] == recipe.components[i];
        ley_ingredient ingredient = ingredient_of(game->assets, recipe.components[i], arena);
        ingredient.missing = ley_game_count_class(game, ingredient.class_id) < needed;
        formula.castable &= !ingredient.missing || (required && !required->integer);
        formula.items[formula.count++] = ingredient;
    }
    return formula;
}
