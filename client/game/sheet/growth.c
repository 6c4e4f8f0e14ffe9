/* Experience, and spending it and skill credits. */
#include "game_state.h"

/* 64-bit properties. */
enum { TOTAL_EXPERIENCE = 1, UNSPENT_EXPERIENCE = 2, LUMINANCE = 6, LUMINANCE_LIMIT = 7 };

static uint64_t large_count(const ley_game *game, uint32_t key)
{
    const ley_property *property = ley_sheet_property(game, LEY_PROPERTY_INT64, key);
    return property && property->integer64 > 0 ? (uint64_t)property->integer64 : 0;
}

ley_experience ley_sheet_experience(const ley_game *game)
{
    const ley_xp_table *table = ley_assets_xp_table(game->assets);
    uint32_t level = ley_sheet_count(game, LEY_INT_LEVEL), levels = table ? table->level_count : 0;
    return (ley_experience){
        .level = level,
        .skill_credits = ley_sheet_count(game, LEY_INT_SKILL_CREDITS),
        .total = large_count(game, TOTAL_EXPERIENCE),
        .unspent = large_count(game, UNSPENT_EXPERIENCE),
        .level_began = level < levels ? table->levels[level] : 0,
        .level_end = level + 1 < levels ? table->levels[level + 1] : 0,
        .luminance = large_count(game, LUMINANCE),
        .luminance_limit = large_count(game, LUMINANCE_LIMIT),
    };
}

/* The experience that a stat must have had spent on it at each rank. */
typedef struct {
    const uint32_t *totals;
    uint32_t count;
} rank_ladder;

static rank_ladder ladder_of(const ley_game *game, const ley_stat *stat)
{
    const ley_xp_table *table = ley_assets_xp_table(game->assets);
    if (!table || !stat->name)
        return (rank_ladder){0};
    if (stat->kind == LEY_STAT_ATTRIBUTE)
        return (rank_ladder){table->attributes, table->attribute_count};
    if (stat->kind == LEY_STAT_VITAL)
        return (rank_ladder){table->vitals, table->vital_count};
    if (stat->training == LEY_SKILL_TRAINED)
        return (rank_ladder){table->trained_skills, table->trained_skill_count};
    if (stat->training == LEY_SKILL_SPECIALISED)
        return (rank_ladder){table->specialized_skills, table->specialized_skill_count};
    return (rank_ladder){0};
}

static ley_price price_within(const ley_game *game, const ley_stat *stat, uint32_t ranks,
                              uint64_t budget)
{
    rank_ladder ladder = ladder_of(game, stat);
    ley_price price = {0};
    for (uint64_t rank = stat->ranks + UINT64_C(1); rank < ladder.count && price.ranks < ranks;
         rank++) {
        uint32_t total = ladder.totals[rank];
        uint32_t cost = total > stat->experience ? total - stat->experience : 0;
        if (cost > budget)
            break;
        price = (ley_price){price.ranks + 1, cost};
    }
    return price;
}

ley_price ley_sheet_price(const ley_game *game, const ley_stat *stat, uint32_t ranks)
{
    return price_within(game, stat, ranks, UINT64_MAX);
}

ley_price ley_sheet_affordable(const ley_game *game, const ley_stat *stat, uint32_t ranks)
{
    return price_within(game, stat, ranks, large_count(game, UNSPENT_EXPERIENCE));
}

static const char *why_not_raised(ley_game *game, const ley_stat *stat)
{
    if (!stat->name)
        return "You have no such attribute, vital or skill.";
    if (stat->kind == LEY_STAT_SKILL && stat->training < LEY_SKILL_TRAINED)
        return ley_format(&game->scratch, "You must train %s before raising it.", stat->name);
    ley_price next = ley_sheet_price(game, stat, 1);
    if (!next.ranks)
        return ley_format(&game->scratch, "%s can go no higher.", stat->name);
    return ley_format(&game->scratch, "Raising %s takes %u unspent experience.", stat->name,
                      next.experience);
}

static void raise_stat(ley_game *game, ley_stat_kind kind, ley_message_kind request,
                       const ley_command *command)
{
    ley_stat stat = ley_sheet_stat(game, kind, command->id);
    ley_price price = ley_sheet_affordable(game, &stat, command->amount ? command->amount : 1);
    if (price.ranks)
        ley_game_send(game, &(ley_message){.kind = request,
                                           .raise = {ley_stat_key(&stat), price.experience}});
    else
        ley_chat_notice(game, why_not_raised(game, &stat));
}

void ley_do_raise_attribute(ley_game *game, const ley_command *command)
{
    raise_stat(game, LEY_STAT_ATTRIBUTE, LEY_MSG_RAISE_ATTRIBUTE, command);
}

void ley_do_raise_vital(ley_game *game, const ley_command *command)
{
    raise_stat(game, LEY_STAT_VITAL, LEY_MSG_RAISE_VITAL, command);
}

void ley_do_raise_skill(ley_game *game, const ley_command *command)
{
    raise_stat(game, LEY_STAT_SKILL, LEY_MSG_RAISE_SKILL, command);
}

bool ley_sheet_training_price(const ley_game *game, const ley_stat *skill, uint32_t *credits)
{
    const ley_skill_record *record = ley_skill_find(game->assets, skill->id);
    if (skill->training != LEY_SKILL_UNTRAINED || !record || record->trained_cost < 0)
        return false;
    *credits = (uint32_t)record->trained_cost;
    return true;
}

void ley_do_train_skill(ley_game *game, const ley_command *command)
{
    ley_stat skill = ley_sheet_stat(game, LEY_STAT_SKILL, command->id);
    uint32_t credits;
    if (!ley_sheet_training_price(game, &skill, &credits))
        ley_chat_notice(game, "That is not a skill that you can train.");
    else if (credits > ley_sheet_count(game, LEY_INT_SKILL_CREDITS))
        ley_chat_print(game, LEY_CHAT_SYSTEM, "Training %s takes %u skill credits.", skill.name,
                       credits);
    else
        ley_game_send(game,
                      &(ley_message){.kind = LEY_MSG_TRAIN_SKILL, .raise = {skill.id, credits}});
}
