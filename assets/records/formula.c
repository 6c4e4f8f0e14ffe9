#include "layout.h"

void ley_dat_formula(ley_codec *c, ley_formula *formula)
{
    ley_u32(c, "bonus", &formula->bonus);
    ley_u32(c, "first_weight", &formula->weights[0]);
    ley_u32(c, "second_weight", &formula->weights[1]);
    ley_u32(c, "divisor", &formula->divisor);
    ley_u32(c, "first_attribute", &formula->attributes[0]);
    ley_u32(c, "second_attribute", &formula->attributes[1]);
}

uint32_t ley_formula_value(const ley_formula *formula,
                           const uint32_t attributes[LEY_FORMULA_ATTRIBUTES])
{
    if (!formula->weights[0] || !formula->divisor)
        return 0;
    uint64_t sum = 0;
    for (size_t i = 0; i < LEY_COUNT(formula->attributes); i++)
        if (formula->attributes[i] >= 1 && formula->attributes[i] <= LEY_FORMULA_ATTRIBUTES)
            sum += attributes[formula->attributes[i] - 1];
    return (uint32_t)((sum + formula->divisor / 2) / formula->divisor);
}
