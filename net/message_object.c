#include "layouts.h"

#include <string.h>

/* The record types that packed ids are counted from. */
enum { MODEL = 0x01000000, PALETTE = 0x04000000, TEXTURE = 0x05000000, ICON = 0x06000000 };

enum { APPEARANCE_VERSION = 0x11 };

/* Ids from here up to 0x7FFF fit two bytes, which is how ACE sends them. Retail takes four. */
enum { FIRST_WIDE_ID = 0x4000, WIDE_ID_MARK = 0x8000 };

static inline void id_layout(ley_codec *c, const char *name, uint32_t *id, uint32_t base,
                             bool *wide_ids)
{
    size_t start = c->at;
    if (!ley_reading(c) && *wide_ids && *id >= base + FIRST_WIDE_ID && *id < base + WIDE_ID_MARK) {
        ley_u16(c, NULL, &(uint16_t){WIDE_ID_MARK});
        ley_u16(c, NULL, &(uint16_t){(uint16_t)(*id - base)});
        return;
    }
    ley_packed_id(c, name, id, base);
    if (ley_reading(c) && c->at - start > sizeof(uint16_t) && *id < base + WIDE_ID_MARK)
        *wide_ids = true;
}

static inline void subpalette_layout(ley_codec *c, ley_wire_subpalette *subpalette, bool *wide_ids)
{
    ley_begin_group(c, "subpalette");
    id_layout(c, "palette", &subpalette->palette, PALETTE, wide_ids);
    ley_u8(c, "offset", &subpalette->offset);
    ley_u8(c, "length", &subpalette->length);
    ley_end(c);
}

static inline void texture_layout(ley_codec *c, ley_wire_texture_change *change, bool *wide_ids)
{
    ley_begin_group(c, "texture");
    ley_u8(c, "part", &change->part);
    id_layout(c, "old", &change->old_texture, TEXTURE, wide_ids);
    id_layout(c, "new", &change->new_texture, TEXTURE, wide_ids);
    ley_end(c);
}

static inline void part_layout(ley_codec *c, ley_wire_part_change *change, bool *wide_ids)
{
    ley_begin_group(c, "part");
    ley_u8(c, "part", &change->part);
    id_layout(c, "model", &change->model, MODEL, wide_ids);
    ley_end(c);
}

void ley_wire_appearance_layout(ley_codec *c, ley_wire_appearance *a)
{
    uint8_t version = APPEARANCE_VERSION;
    ley_u8(c, NULL, &version);
    if (version != APPEARANCE_VERSION)
        ley_codec_fail(c, NULL, "the appearance is of an unknown version");
    ley_u8(c, NULL, &a->subpalette_count);
    ley_u8(c, NULL, &a->texture_count);
    ley_u8(c, NULL, &a->part_count);
    if (a->subpalette_count)
        id_layout(c, "palette", &a->palette, PALETTE, &a->wide_ids);
    LEY_LIST_DO(c, "subpalettes", a->subpalettes, a->subpalette_count,
                subpalette_layout(c, &a->subpalettes[i_], &a->wide_ids));
    LEY_LIST_DO(c, "textures", a->textures, a->texture_count,
                texture_layout(c, &a->textures[i_], &a->wide_ids));
    LEY_LIST_DO(c, "parts", a->parts, a->part_count, part_layout(c, &a->parts[i_], &a->wide_ids));
    ley_align(c);
}

/* A movement after its own size, which a writer knows only afterwards. */
static void sized_movement_layout(ley_codec *c, ley_wire_physics *p)
{
    uint32_t size = 0;
    ley_u32(c, NULL, &size);
    if (ley_reading(c))
        p->movement_is_empty = size == 0;
    if (p->movement_is_empty)
        return;
    size_t start = c->at;
    ley_begin_group(c, "movement");
    ley_wire_movement_layout(c, &p->movement);
    ley_end(c);
    uint32_t passed = (uint32_t)(c->at - start);
    if (!ley_reading(c))
        memcpy(c->out->items + c->out->count - passed - sizeof size, &passed, sizeof size);
    else if (passed != size)
        ley_codec_fail(c, "movement", "the stated size is wrong");
    ley_u32(c, "autonomous", &p->autonomous);
}

static void child_layout(ley_codec *c, ley_wire_child *child)
{
    ley_hex32(c, "guid", &child->guid);
    ley_u32(c, "location", &child->location);
}

static void stamps_layout(ley_codec *c, ley_wire_stamps *stamps)
{
    ley_u16(c, "position_stamp", &stamps->position);
    ley_u16(c, "movement_stamp", &stamps->movement);
    ley_u16(c, "state_stamp", &stamps->state);
    ley_u16(c, "vector_stamp", &stamps->vector);
    ley_u16(c, "teleport_stamp", &stamps->teleport);
    ley_u16(c, "control_stamp", &stamps->control);
    ley_u16(c, "force_stamp", &stamps->force);
    ley_u16(c, "appearance_stamp", &stamps->appearance);
    ley_u16(c, "instance_stamp", &stamps->instance);
    ley_align(c);
}

static void physics_layout(ley_codec *c, ley_wire_physics *p)
{
    ley_hex32(c, "physics_flags", &p->flags);
    ley_hex32(c, "state", &p->state);
    uint32_t flags = p->flags;
    if (flags & LEY_HAS_MOVEMENT)
        sized_movement_layout(c, p);
    else if (flags & LEY_HAS_PLACEMENT)
        ley_u32(c, "placement", &p->placement);
    if (flags & LEY_HAS_POSITION)
        ley_position_layout(c, &p->position);
    if (flags & LEY_HAS_MOTION_TABLE)
        ley_hex32(c, "motion_table", &p->motion_table);
    if (flags & LEY_HAS_SOUND_TABLE)
        ley_hex32(c, "sound_table", &p->sound_table);
    if (flags & LEY_HAS_SCRIPT_TABLE)
        ley_hex32(c, "script_table", &p->script_table);
    if (flags & LEY_HAS_SETUP)
        ley_hex32(c, "setup", &p->setup);
    if (flags & LEY_HAS_PARENT) {
        ley_hex32(c, "parent", &p->parent.guid);
        ley_u32(c, "parent_location", &p->parent.location);
    }
    if (flags & LEY_HAS_CHILDREN) {
        ley_u32(c, NULL, &p->child_count);
        LEY_LIST(c, "children", p->children, p->child_count, child_layout);
    }
    if (flags & LEY_HAS_SCALE)
        ley_f32(c, "scale", &p->scale);
    if (flags & LEY_HAS_FRICTION)
        ley_f32(c, "friction", &p->friction);
    if (flags & LEY_HAS_ELASTICITY)
        ley_f32(c, "elasticity", &p->elasticity);
    if (flags & LEY_HAS_TRANSLUCENCY)
        ley_f32(c, "translucency", &p->translucency);
    if (flags & LEY_HAS_VELOCITY)
        ley_vec3(c, "velocity", &p->velocity);
    if (flags & LEY_HAS_ACCELERATION)
        ley_vec3(c, "acceleration", &p->acceleration);
    if (flags & LEY_HAS_OMEGA)
        ley_vec3(c, "omega", &p->omega);
    if (flags & LEY_HAS_DEFAULT_SCRIPT)
        ley_u32(c, "default_script", &p->default_script);
    if (flags & LEY_HAS_SCRIPT_INTENSITY)
        ley_f32(c, "script_intensity", &p->script_intensity);
    stamps_layout(c, &p->stamps);
}

static void guest_layout(ley_codec *c, ley_house_guest *guest)
{
    ley_hex32(c, "guid", &guest->guid);
    ley_u32(c, "may_use_storage", &guest->may_use_storage);
}

void ley_house_restrictions_layout(ley_codec *c, ley_house_restrictions *house)
{
    ley_begin_group(c, "restrictions");
    ley_hex32(c, "version", &house->version);
    ley_u32(c, "is_open", &house->is_open);
    ley_hex32(c, "monarch", &house->monarch);
    LEY_TABLE(c, "guests", house->guests, house->guest_count, house->buckets, guest_layout);
    ley_end(c);
}

/* The optional fields of a weenie, in two halves for their length alone. */
static void weenie_use_layout(ley_codec *c, ley_wire_weenie *w)
{
    uint32_t flags = w->flags;
    if (flags & LEY_WEENIE_PLURAL)
        ley_string(c, "plural", &w->plural);
    if (flags & LEY_WEENIE_ITEM_CAPACITY)
        ley_u8(c, "item_cap", &w->item_capacity);
    if (flags & LEY_WEENIE_CONTAINER_CAPACITY)
        ley_u8(c, "container_cap", &w->container_capacity);
    if (flags & LEY_WEENIE_AMMO)
        ley_u16(c, "ammo", &w->ammo);
    if (flags & LEY_WEENIE_VALUE)
        ley_u32(c, "value", &w->value);
    if (flags & LEY_WEENIE_USABLE)
        ley_hex32(c, "usable", &w->usable);
    if (flags & LEY_WEENIE_USE_RADIUS)
        ley_f32(c, "use_radius", &w->use_radius);
    if (flags & LEY_WEENIE_TARGET_TYPE)
        ley_hex32(c, "target_type", &w->target_type);
    if (flags & LEY_WEENIE_UI_EFFECTS)
        ley_hex32(c, "ui_effects", &w->ui_effects);
    if (flags & LEY_WEENIE_COMBAT_USE)
        ley_u8(c, "combat_use", &w->combat_use);
    if (flags & LEY_WEENIE_STRUCTURE)
        ley_u16(c, "structure", &w->structure);
    if (flags & LEY_WEENIE_MAX_STRUCTURE)
        ley_u16(c, "max_structure", &w->max_structure);
    if (flags & LEY_WEENIE_STACK)
        ley_u16(c, "stack", &w->stack);
    if (flags & LEY_WEENIE_MAX_STACK)
        ley_u16(c, "max_stack", &w->max_stack);
    if (flags & LEY_WEENIE_CONTAINER)
        ley_hex32(c, "container", &w->container);
    if (flags & LEY_WEENIE_WIELDER)
        ley_hex32(c, "wielder", &w->wielder);
    if (flags & LEY_WEENIE_VALID_LOCATIONS)
        ley_hex32(c, "valid_locations", &w->valid_locations);
    if (flags & LEY_WEENIE_LOCATION)
        ley_hex32(c, "location", &w->location);
    if (flags & LEY_WEENIE_PRIORITY)
        ley_hex32(c, "priority", &w->priority);
}

static void weenie_trait_layout(ley_codec *c, ley_wire_weenie *w)
{
    uint32_t flags = w->flags;
    if (flags & LEY_WEENIE_BLIP)
        ley_u8(c, "blip", &w->blip);
    if (flags & LEY_WEENIE_RADAR)
        ley_u8(c, "radar", &w->radar);
    if (flags & LEY_WEENIE_SCRIPT)
        ley_u16(c, "pscript", &w->script);
    if (flags & LEY_WEENIE_WORKMANSHIP)
        ley_f32(c, "workmanship", &w->workmanship);
    if (flags & LEY_WEENIE_BURDEN)
        ley_u16(c, "burden", &w->burden);
    if (flags & LEY_WEENIE_SPELL)
        ley_u16(c, "spell", &w->spell);
    if (flags & LEY_WEENIE_HOUSE_OWNER)
        ley_hex32(c, "house_owner", &w->house_owner);
    if (flags & LEY_WEENIE_RESTRICTIONS)
        ley_house_restrictions_layout(c, &w->restrictions);
    if (flags & LEY_WEENIE_HOOK_ITEM_TYPES)
        ley_hex32(c, "hook_item_types", &w->hook_item_types);
    if (flags & LEY_WEENIE_MONARCH)
        ley_hex32(c, "monarch", &w->monarch);
    if (flags & LEY_WEENIE_HOOK_TYPE)
        ley_u16(c, "hook_type", &w->hook_type);
    if (flags & LEY_WEENIE_OVERLAY)
        id_layout(c, "overlay", &w->overlay, ICON, &w->wide_ids);
    if (w->flags2 & LEY_WEENIE2_UNDERLAY)
        id_layout(c, "underlay", &w->underlay, ICON, &w->wide_ids);
    if (flags & LEY_WEENIE_MATERIAL)
        ley_u32(c, "material", &w->material);
    if (w->flags2 & LEY_WEENIE2_COOLDOWN)
        ley_u32(c, "cooldown", &w->cooldown);
    if (w->flags2 & LEY_WEENIE2_COOLDOWN_TIME)
        ley_f64(c, "cooldown_time", &w->cooldown_time);
    if (w->flags2 & LEY_WEENIE2_PET_OWNER)
        ley_hex32(c, "pet_owner", &w->pet_owner);
}

void ley_wire_weenie_layout(ley_codec *c, ley_wire_weenie *w)
{
    ley_hex32(c, "weenie_flags", &w->flags);
    ley_string(c, "object_name", &w->name);
    ley_packed_id(c, NULL, &w->class_id, 0);
    LEY_SHOW(c, LEY_FIELD_UNSIGNED, "wcid", .bits = w->class_id);
    id_layout(c, "icon", &w->icon, ICON, &w->wide_ids);
    ley_hex32(c, "item_type", &w->item_type);
    ley_hex32(c, "desc_flags", &w->description);
    ley_align(c);
    if (w->description & LEY_DESC_HAS_FLAGS2)
        ley_hex32(c, "weenie_flags2", &w->flags2);
    else if (w->flags2)
        ley_codec_fail(c, "weenie_flags2", "the description does not announce it");
    weenie_use_layout(c, w);
    weenie_trait_layout(c, w);
    ley_align(c);
}

void ley_object_body(ley_codec *c, ley_message *message)
{
    ley_msg_object *m = &message->object;
    ley_hex32(c, "guid", &m->guid);
    ley_wire_appearance_layout(c, &m->appearance);
    physics_layout(c, &m->physics);
    ley_wire_weenie_layout(c, &m->weenie);
}

void ley_object_delete_body(ley_codec *c, ley_message *message)
{
    ley_hex32(c, "guid", &message->object_delete.guid);
    ley_u16(c, "instance_stamp", &message->object_delete.instance_stamp);
    ley_align(c);
}

void ley_appearance_body(ley_codec *c, ley_message *message)
{
    ley_msg_appearance *m = &message->appearance;
    ley_hex32(c, "guid", &m->guid);
    ley_wire_appearance_layout(c, &m->appearance);
    ley_u16(c, "instance_stamp", &m->instance_stamp);
    ley_u16(c, "appearance_stamp", &m->appearance_stamp);
}

void ley_parent_body(ley_codec *c, ley_message *message)
{
    ley_msg_parent *m = &message->parent;
    ley_hex32(c, "parent", &m->parent);
    ley_hex32(c, "child", &m->child);
    ley_u32(c, "location", &m->location);
    ley_u32(c, "placement", &m->placement);
    ley_u16(c, "parent_instance_stamp", &m->parent_instance_stamp);
    ley_u16(c, "child_position_stamp", &m->child_position_stamp);
}

void ley_pickup_body(ley_codec *c, ley_message *message)
{
    ley_msg_pickup *m = &message->pickup;
    ley_hex32(c, "guid", &m->guid);
    ley_u16(c, "instance_stamp", &m->instance_stamp);
    ley_u16(c, "position_stamp", &m->position_stamp);
}

void ley_state_body(ley_codec *c, ley_message *message)
{
    ley_msg_state *m = &message->state;
    ley_hex32(c, "guid", &m->guid);
    ley_hex32(c, "state", &m->state);
    ley_u16(c, "instance_stamp", &m->instance_stamp);
    ley_u16(c, "state_stamp", &m->state_stamp);
}

void ley_effect_body(ley_codec *c, ley_message *message)
{
    ley_msg_effect *m = &message->effect;
    ley_hex32(c, "guid", &m->guid);
    ley_u32(c, "type", &m->type);
    ley_f32(c, "intensity", &m->intensity);
}
