#include "layouts.h"

void ley_raise_body(ley_codec *c, ley_message *message)
{
    ley_u32(c, "key", &message->raise.key);
    ley_u32(c, "amount", &message->raise.amount);
}

void ley_titles_body(ley_codec *c, ley_message *message)
{
    ley_msg_titles *m = &message->titles;
    ley_u32(c, "version", &m->version);
    ley_u32(c, "shown", &m->shown);
    ley_u32(c, NULL, &m->count);
    LEY_VALUES(c, "titles", m->ids, m->count, ley_u32);
}

void ley_title_body(ley_codec *c, ley_message *message)
{
    ley_u32(c, "title", &message->title.id);
    ley_u32(c, "is_shown", &message->title.is_shown);
}

void ley_barber_body(ley_codec *c, ley_message *message)
{
    ley_msg_barber *m = &message->barber;
    ley_hex32(c, "base_palette", &m->base_palette);
    ley_hex32(c, "head", &m->head);
    ley_hex32(c, "hair", &m->hair);
    ley_hex32(c, "default_hair", &m->default_hair);
    ley_hex32(c, "eyes", &m->eyes);
    ley_hex32(c, "default_eyes", &m->default_eyes);
    ley_hex32(c, "nose", &m->nose);
    ley_hex32(c, "default_nose", &m->default_nose);
    ley_hex32(c, "mouth", &m->mouth);
    ley_hex32(c, "default_mouth", &m->default_mouth);
    ley_hex32(c, "skin_palette", &m->skin_palette);
    ley_hex32(c, "hair_palette", &m->hair_palette);
    ley_hex32(c, "eye_palette", &m->eye_palette);
    ley_hex32(c, "setup", &m->setup);
    ley_u32(c, "option", &m->option);
    ley_u32(c, "spare", &m->spare);
}

void ley_setting_body(ley_codec *c, ley_message *message)
{
    ley_u32(c, "option", &message->setting.option);
    ley_u32(c, "on", &message->setting.on);
}

void ley_options_body(ley_codec *c, ley_message *message)
{
    ley_player_options_layout(c, &message->options, ley_codec_left);
}

void ley_shortcut_body(ley_codec *c, ley_message *message)
{
    ley_shortcut_layout(c, &message->shortcut);
}

void ley_spell_bar_body(ley_codec *c, ley_message *message)
{
    ley_msg_spell_bar *m = &message->spell_bar;
    ley_u32(c, "spell", &m->spell);
    if (message->kind == LEY_MSG_ADD_TO_SPELL_BAR)
        ley_u32(c, "place", &m->place);
    ley_u32(c, "bar", &m->bar);
}

void ley_component_body(ley_codec *c, ley_message *message)
{
    ley_wanted_component_layout(c, &message->component);
}
