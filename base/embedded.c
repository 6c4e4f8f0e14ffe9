#include <leyline/embedded.h>

#include <string.h>

ley_bytes ley_embedded_find(const ley_embedded_file *table, const char *name)
{
    while (table->name && strcmp(table->name, name) != 0)
        table++;
    return table->content;
}
