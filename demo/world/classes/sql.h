/* world.sql, while it is being written. */
#pragma once

#include "classes/classes.h"

typedef struct {
    ley_buffer text;
    ley_arena scratch;
    const ley_demo_plan *plan;
    const ley_demo_class *class; /* being written */
} script;

#define TEXT(s, ...) ley_format(&(s)->scratch, __VA_ARGS__)
#define SQL(s, ...) ley_demo_sql_line(s, TEXT(s, __VA_ARGS__))

void ley_demo_sql_line(script *s, const char *line);
/* As an SQL literal, which for NULL is NULL. */
const char *ley_demo_quoted(script *s, const char *text);

void ley_demo_write_spells(script *s);
void ley_demo_write_recipes(script *s);
