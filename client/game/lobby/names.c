/* What a character may be called. ACE takes any name that is neither taken nor taboo, so these
 * rules only keep out the ones that would not work in play. */
#include "game_state.h"

#include <string.h>

const char *ley_name_plain(const char *name)
{
    return name + (*name == '+');
}

/* In UTF-8 the capitals from À to Þ differ from their small letters as ASCII's do, but in their
 * second byte. */
static int folded(const char *name, size_t at)
{
    uint8_t byte = (uint8_t)name[at];
    bool accented = at && (uint8_t)name[at - 1] == 0xC3 && byte <= 0x9E;
    return accented || (byte >= 'A' && byte <= 'Z') ? byte + ('a' - 'A') : byte;
}

bool ley_name_matches(const char *name, const char *typed)
{
    name = ley_name_plain(name);
    typed = ley_name_plain(typed);
    size_t at = 0;
    while (name[at] && folded(name, at) == folded(typed, at))
        at++;
    return !name[at] && !typed[at];
}

char *ley_name_tidy(const char *name, ley_arena *arena)
{
    char *tidy = ley_arena_alloc(arena, 1, strlen(name) + 1), *out = tidy;
    for (name += strspn(name, " "); *name; name++)
        if (*name != ' ' || (name[1] && name[1] != ' '))
            *out++ = *name;
    return tidy;
}

static const char *fault_of(const char *name, ley_arena *arena)
{
    ley_text sent = ley_text_from_utf8(name, arena);
    if (!*name)
        return "The character needs a name.";
    if (sent.size > LEY_LONGEST_NAME)
        return "A name can have at most 32 letters.";
    if (*name == '+')
        return "A name cannot begin with +, which marks the server's staff.";
    if (strchr(name, ','))
        return "A name cannot have a comma, which would end it in a tell.";
    bool printable = strcmp(name, ley_text_to_utf8(sent, arena)) == 0;
    for (const char *letter = name; *letter; letter++)
        printable &= (unsigned char)*letter >= ' ' && *letter != '\x7F';
    return printable ? NULL : "A name can have only the letters of Western European languages.";
}

const char *ley_name_fault(const char *name)
{
    ley_arena arena = {0};
    const char *fault = fault_of(ley_name_tidy(name, &arena), &arena);
    ley_arena_free(&arena);
    return fault;
}
