#include "layouts.h"

void ley_attack_body(ley_codec *c, ley_message *message)
{
    ley_msg_attack *m = &message->attack;
    ley_hex32(c, "target", &m->target);
    ley_u32(c, "height", &m->height);
    ley_f32(c, "power", &m->power);
}

void ley_hit_body(ley_codec *c, ley_message *message)
{
    ley_msg_hit *m = &message->hit;
    ley_string(c, "opponent", &m->name);
    ley_hex32(c, "damage_type", &m->damage_type);
    ley_f64(c, "fraction", &m->fraction);
    ley_u32(c, "damage", &m->damage);
    if (message->kind == LEY_MSG_HIT_TAKEN)
        ley_u32(c, "body_part", &m->body_part);
    ley_u32(c, "critical", &m->critical);
    ley_hex64(c, "conditions", &m->conditions);
}

void ley_death_body(ley_codec *c, ley_message *message)
{
    ley_msg_death *m = &message->death;
    ley_string(c, "text", &m->text);
    ley_hex32(c, "victim", &m->victim);
    ley_hex32(c, "killer", &m->killer);
}

void ley_cast_body(ley_codec *c, ley_message *message)
{
    if (message->kind == LEY_MSG_CAST_AT)
        ley_hex32(c, "target", &message->cast.target);
    ley_u32(c, "spell", &message->cast.spell);
}

static void layered_spell_layout(ley_codec *c, ley_layered_spell *spell)
{
    ley_u16(c, "spell", &spell->id);
    ley_u16(c, "layer", &spell->layer);
}

void ley_spell_body(ley_codec *c, ley_message *message)
{
    layered_spell_layout(c, &message->spell);
}

void ley_spells_body(ley_codec *c, ley_message *message)
{
    ley_msg_spells *m = &message->spells;
    ley_u32(c, NULL, &m->count);
    LEY_LIST(c, "spells", m->items, m->count, layered_spell_layout);
}

void ley_enchantment_body(ley_codec *c, ley_message *message)
{
    ley_enchantment_layout(c, &message->enchantment);
}

void ley_enchantments_body(ley_codec *c, ley_message *message)
{
    ley_enchantment_list_layout(c, "enchantments", &message->enchantments);
}

void ley_extent_body(ley_codec *c, ley_message *message)
{
    ley_f32(c, "extent", &message->extent);
}
