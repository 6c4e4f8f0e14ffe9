#include "layouts.h"

static void payment_layout(ley_codec *c, ley_payment *payment)
{
    ley_u32(c, "needed", &payment->needed);
    ley_u32(c, "paid", &payment->paid);
    ley_u32(c, "wcid", &payment->class_id);
    ley_string(c, "name", &payment->name);
    ley_string(c, "plural", &payment->plural);
}

static void payments_layout(ley_codec *c, const char *name, ley_payment_list *list)
{
    ley_u32(c, NULL, &list->count);
    LEY_LIST(c, name, list->items, list->count, payment_layout);
}

void ley_payments_body(ley_codec *c, ley_message *message)
{
    payments_layout(c, "rent", &message->payments);
}

void ley_house_body(ley_codec *c, ley_message *message)
{
    ley_msg_house *m = &message->house;
    ley_u32(c, "bought_at", &m->bought_at);
    ley_u32(c, "period_start", &m->period_start);
    ley_u32(c, "type", &m->type);
    ley_u32(c, "is_rent_free", &m->is_rent_free);
    payments_layout(c, "price", &m->price);
    payments_layout(c, "rent", &m->rent);
    ley_position_layout(c, &m->position);
}

void ley_house_profile_body(ley_codec *c, ley_message *message)
{
    ley_msg_house_profile *m = &message->house_profile;
    ley_hex32(c, "crystal", &m->crystal);
    ley_u32(c, "house_id", &m->house_id);
    ley_hex32(c, "owner", &m->owner);
    ley_hex32(c, "flags", &m->flags);
    ley_i32(c, "min_level", &m->min_level);
    ley_i32(c, "max_level", &m->max_level);
    ley_i32(c, "min_rank", &m->min_rank);
    ley_i32(c, "max_rank", &m->max_rank);
    ley_u32(c, "is_rent_free", &m->is_rent_free);
    ley_u32(c, "type", &m->type);
    ley_string(c, "owner_name", &m->owner_name);
    payments_layout(c, "price", &m->price);
    payments_layout(c, "rent", &m->rent);
}

void ley_vacancies_body(ley_codec *c, ley_message *message)
{
    ley_msg_vacancies *m = &message->vacancies;
    ley_u32(c, "type", &m->type);
    ley_u32(c, NULL, &m->count);
    LEY_VALUES(c, "cells", m->cells, m->count, ley_hex32);
    ley_i32(c, "total", &m->total);
}

void ley_barrier_body(ley_codec *c, ley_message *message)
{
    ley_msg_barrier *m = &message->barrier;
    ley_u8(c, "stamp", &m->stamp);
    ley_hex32(c, "guid", &m->guid);
    ley_house_restrictions_layout(c, &m->restrictions);
}

static void guest_layout(ley_codec *c, ley_listed_guest *guest)
{
    ley_hex32(c, "guid", &guest->guid);
    ley_u32(c, "may_use_storage", &guest->may_use_storage);
    ley_string(c, "name", &guest->name);
}

void ley_guests_body(ley_codec *c, ley_message *message)
{
    ley_msg_guests *m = &message->guests;
    ley_hex32(c, "version", &m->version);
    ley_hex32(c, "flags", &m->flags);
    ley_hex32(c, "monarch", &m->monarch);
    LEY_TABLE(c, "guests", m->items, m->count, m->buckets, guest_layout);
    ley_guid_list_layout(c, "roommates", &m->roommates);
}

static void move_layout(ley_codec *c, ley_msg_chess_move *move, bool has_origin)
{
    if (has_origin) {
        ley_i32(c, "from_x", &move->from_x);
        ley_i32(c, "from_y", &move->from_y);
    }
    ley_i32(c, "to_x", &move->to_x);
    ley_i32(c, "to_y", &move->to_y);
}

void ley_chess_move_body(ley_codec *c, ley_message *message)
{
    move_layout(c, &message->chess_move, true);
}

static void turn_layout(ley_codec *c, ley_msg_chess *m)
{
    ley_u32(c, "turn", &m->turn);
    ley_hex32(c, "player", &m->player);
    if (m->turn == LEY_TURN_TO || m->turn == LEY_TURN_FROM_TO)
        move_layout(c, &m->move, m->turn == LEY_TURN_FROM_TO);
    if (m->turn == LEY_TURN_PIECE)
        ley_hex32(c, "piece", &m->piece);
}

void ley_chess_body(ley_codec *c, ley_message *message)
{
    ley_msg_chess *m = &message->chess;
    ley_hex32(c, "board", &m->board);
    if (message->kind == LEY_MSG_CHESS_MOVED)
        ley_i32(c, "result", &m->result);
    else
        ley_i32(c, "team", &m->team);
    if (message->kind == LEY_MSG_CHESS_DRAW_OFFERED)
        ley_u32(c, "on", &m->on);
    if (message->kind == LEY_MSG_CHESS_OPPONENT_MOVED)
        turn_layout(c, m);
}

static void contract_layout(ley_codec *c, ley_wire_contract *contract)
{
    ley_u32(c, "version", &contract->version);
    ley_u32(c, "contract", &contract->id);
    ley_u32(c, "stage", &contract->stage);
    ley_f64(c, "ends_in", &contract->ends_in);
    ley_f64(c, "repeats_in", &contract->repeats_in);
}

static void keyed_contract_layout(ley_codec *c, ley_wire_contract *contract)
{
    ley_u32(c, NULL, &contract->id);
    contract_layout(c, contract);
}

void ley_contracts_body(ley_codec *c, ley_message *message)
{
    ley_msg_contracts *m = &message->contracts;
    LEY_TABLE(c, "contracts", m->items, m->count, m->buckets, keyed_contract_layout);
}

void ley_contract_body(ley_codec *c, ley_message *message)
{
    ley_msg_contract *m = &message->contract;
    contract_layout(c, &m->value);
    ley_u32(c, "is_deleted", &m->is_deleted);
    ley_u32(c, "is_shown", &m->is_shown);
    ley_rest(c, "spare", &m->spare);
}
