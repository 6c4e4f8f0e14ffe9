#include <leyline/bindings.h>

#include <string.h>
#include <strings.h>

#define SECTION "keys"
#define BETWEEN " or " /* since every punctuation mark is some key's name */
#define UNBOUND "none"

typedef struct {
    ley_chord chords[LEY_CHORDS_PER_ACTION];
} chord_set;

typedef struct {
    chord_set now, standard;
    bool held[LEY_CHORDS_PER_ACTION];
} binding;

struct ley_bindings {
    ley_ui *ui;
    ley_settings *settings;
    size_t count;
    binding *of_action;
};

static bool same(ley_chord a, ley_chord b)
{
    return strcmp(a.key, b.key) == 0 && a.ctrl == b.ctrl && a.alt == b.alt && a.shift == b.shift;
}

static bool has(const chord_set *set, ley_chord chord)
{
    for (size_t i = 0; i < LEY_CHORDS_PER_ACTION; i++)
        if (same(set->chords[i], chord))
            return true;
    return false;
}

const char *ley_chord_text(ley_chord chord, ley_arena *arena)
{
    return ley_format(arena, "%s%s%s%s", chord.ctrl ? "Ctrl+" : "", chord.alt ? "Alt+" : "",
                      chord.shift ? "Shift+" : "", chord.key);
}

static bool take_modifier(const char **text, const char *word, bool *flag)
{
    if (strncasecmp(*text, word, strlen(word)) != 0)
        return false;
    const char *after = *text + strlen(word);
    after += strspn(after, " ");
    if (*after != '+' && *after != '-')
        return false;
    *text = after + 1 + strspn(after + 1, " ");
    return *flag = true;
}

static bool parse_chord(const char *text, ley_key_speller *spell, ley_chord *chord)
{
    while (take_modifier(&text, "Ctrl", &chord->ctrl) || take_modifier(&text, "Alt", &chord->alt) ||
           take_modifier(&text, "Shift", &chord->shift))
        continue;
    if (strcasecmp(text, UNBOUND) == 0)
        return true;
    const char *key = spell(text);
    return key && snprintf(chord->key, sizeof chord->key, "%s", key) < (int)sizeof chord->key;
}

static bool parse(const char *text, ley_key_speller *spell, chord_set *set)
{
    chord_set read = {0};
    for (size_t i = 0; i < LEY_CHORDS_PER_ACTION; i++) {
        char word[2 * sizeof read.chords->key];
        const char *end = text;
        while (*end && strncasecmp(end, BETWEEN, strlen(BETWEEN)) != 0)
            end++;
        snprintf(word, sizeof word, "%.*s", (int)(end - text), text);
        if (!parse_chord(word, spell, &read.chords[i]))
            return false;
        if (!*end) {
            *set = read;
            return true;
        }
        text = end + strlen(BETWEEN);
    }
    return false;
}

ley_bindings *ley_bindings_create(ley_ui *ui, ley_settings *settings, ley_key_speller *spell)
{
    ley_bindings *bindings = LEY_NEW(ley_bindings);
    size_t count = ley_ui_action_count(ui);
    *bindings = (ley_bindings){ui, settings, count, ley_alloc(count, sizeof(binding))};
    for (size_t i = 0; i < count; i++) {
        ley_ui_action action = ley_ui_action_at(ui, i);
        binding *b = &bindings->of_action[i];
        if (action.key && !parse(action.key, spell, &b->standard))
            ley_log("the default key of %s, %s, does not exist", action.name, action.key);
        b->now = b->standard;
        const char *chosen = ley_settings_text(settings, SECTION, action.name);
        if (chosen && !parse(chosen, spell, &b->now))
            ley_settings_reject(settings, SECTION, action.name,
                                "expected a key or two, as in Ctrl+W or Up, or the word none");
    }
    return bindings;
}

void ley_bindings_destroy(ley_bindings *bindings)
{
    if (!bindings)
        return;
    free(bindings->of_action);
    free(bindings);
}

/* An action is down for as long as any of its keys is. */
static void set_held(ley_bindings *bindings, size_t action, size_t place, bool down)
{
    bool *held = bindings->of_action[action].held;
    bool was = memchr(held, true, LEY_CHORDS_PER_ACTION);
    held[place] = down;
    if (was != (memchr(held, true, LEY_CHORDS_PER_ACTION) != NULL))
        ley_ui_act(bindings->ui, action, down);
}

static bool press_exactly(ley_bindings *bindings, ley_chord chord)
{
    bool bound = false;
    for (size_t action = 0; action < bindings->count; action++) {
        for (size_t place = 0; place < LEY_CHORDS_PER_ACTION; place++) {
            if (same(ley_bindings_chord(bindings, action, place), chord)) {
                set_held(bindings, action, place, true);
                bound = true;
            }
        }
    }
    return bound;
}

bool ley_bindings_press(ley_bindings *bindings, ley_chord chord)
{
    ley_chord plain = chord;
    plain.shift = false;
    return chord.key[0] && (press_exactly(bindings, chord) || press_exactly(bindings, plain));
}

void ley_bindings_release(ley_bindings *bindings, const char *key)
{
    for (size_t action = 0; action < bindings->count; action++)
        for (size_t place = 0; place < LEY_CHORDS_PER_ACTION; place++)
            if (!key || strcmp(ley_bindings_chord(bindings, action, place).key, key) == 0)
                set_held(bindings, action, place, false);
}

bool ley_bindings_hold(const ley_bindings *bindings, const char *key)
{
    for (const binding *b = bindings->of_action; b < bindings->of_action + bindings->count; b++)
        for (size_t place = 0; place < LEY_CHORDS_PER_ACTION; place++)
            if (b->held[place] && strcmp(b->now.chords[place].key, key) == 0)
                return true;
    return false;
}

ley_chord ley_bindings_chord(const ley_bindings *bindings, size_t action, size_t place)
{
    return bindings->of_action[action].now.chords[place];
}

static void store(ley_bindings *bindings, size_t action)
{
    const binding *b = &bindings->of_action[action];
    ley_arena arena = {0};
    const char *text = NULL;
    bool is_standard = true;
    for (size_t place = 0; place < LEY_CHORDS_PER_ACTION; place++) {
        ley_chord chord = b->now.chords[place];
        is_standard &= same(chord, b->standard.chords[place]);
        if (chord.key[0])
            text = ley_format(&arena, "%s%s%s", text ? text : "", text ? BETWEEN : "",
                              ley_chord_text(chord, &arena));
    }
    text = text ? text : UNBOUND;
    ley_settings_set_text(bindings->settings, SECTION, ley_ui_action_at(bindings->ui, action).name,
                          is_standard ? NULL : text);
    ley_arena_free(&arena);
}

void ley_bindings_set(ley_bindings *bindings, size_t action, size_t place, ley_chord chord)
{
    set_held(bindings, action, place, false);
    bindings->of_action[action].now.chords[place] = chord;
    store(bindings, action);
}

void ley_bindings_reset(ley_bindings *bindings)
{
    ley_bindings_release(bindings, NULL);
    for (size_t action = 0; action < bindings->count; action++) {
        bindings->of_action[action].now = bindings->of_action[action].standard;
        store(bindings, action);
    }
}

const char *ley_bindings_conflict(const ley_bindings *bindings, size_t action, size_t place)
{
    const binding *own = &bindings->of_action[action];
    ley_chord chord = own->now.chords[place];
    for (size_t i = 0; i < bindings->count && chord.key[0]; i++) {
        const binding *other = &bindings->of_action[i];
        if (other != own && has(&other->now, chord) &&
            !(has(&own->standard, chord) && has(&other->standard, chord)))
            return ley_ui_action_at(bindings->ui, i).label;
    }
    return NULL;
}

ley_chord ley_bindings_find(const ley_bindings *bindings, const char *name)
{
    for (size_t action = 0; action < bindings->count; action++)
        if (strcmp(ley_ui_action_at(bindings->ui, action).name, name) == 0)
            return ley_bindings_chord(bindings, action,
                                      !ley_bindings_chord(bindings, action, 0).key[0]);
    return (ley_chord){0};
}
