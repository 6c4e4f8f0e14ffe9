/* ACE's commands that take a password are passwd, set-accountpassword and accountcreate. */
#include <leyline/message_chat.h>

#include <string.h>
#include <strings.h>

static bool has_at(ley_text text, size_t at, const char *word)
{
    return strlen(word) <= text.size - at && strncasecmp(text.bytes + at, word, strlen(word)) == 0;
}

/* At or after `at`; the text's size if there is none. */
static size_t find_mention(ley_text text, size_t at)
{
    while (at < text.size && !has_at(text, at, "passw") && !has_at(text, at, "accountcreate"))
        at++;
    return at;
}

static size_t find_either(ley_text text, size_t at, char one, char other)
{
    while (at < text.size && text.bytes[at] != one && text.bytes[at] != other)
        at++;
    return at;
}

bool ley_mentions_password(ley_text text)
{
    return find_mention(text, 0) < text.size;
}

/* The mark need not come first, since the client takes a pose or a /say off the front of a line. */
ley_text ley_without_password(ley_text line, ley_arena *arena)
{
    size_t mark = find_either(line, 0, '@', '/');
    size_t arguments = find_either(line, find_mention(line, mark), ' ', '\t') + 1;
    if (arguments >= line.size)
        return line;
    char *masked = ley_arena_copy(arena, line.bytes, line.size);
    memset(masked + arguments, '*', line.size - arguments);
    return (ley_text){masked, line.size};
}
