/* Which keys do which of the interface's actions. A chord is a key's name after any of Ctrl+, Alt+
 * and Shift+. The settings hold only the actions whose chords are not the default ones. */
#pragma once

#include <leyline/settings.h>
#include <leyline/ui.h>

enum { LEY_CHORDS_PER_ACTION = 2 };

typedef struct {
    char key[32]; /* empty: there is no chord */
    bool ctrl, alt, shift;
} ley_chord;

/* The one spelling of a key's name, or NULL if there is no such key. */
typedef const char *ley_key_speller(const char *name);

typedef struct ley_bindings ley_bindings;

/* A binding in the settings that is not understood becomes their fault, and has its default. */
ley_bindings *ley_bindings_create(ley_ui *ui, ley_settings *settings, ley_key_speller *spell);
void ley_bindings_destroy(ley_bindings *bindings);

/* Starts the chord's actions. If it has none, Shift is ignored, since that is held to walk. False
 * if there are still none. */
bool ley_bindings_press(ley_bindings *bindings, ley_chord chord);
/* Ends what a key started, whichever modifiers are down by now. NULL is every key. */
void ley_bindings_release(ley_bindings *bindings, const char *key);
bool ley_bindings_hold(const ley_bindings *bindings, const char *key);

ley_chord ley_bindings_chord(const ley_bindings *bindings, size_t action, size_t place);
void ley_bindings_set(ley_bindings *bindings, size_t action, size_t place, ley_chord chord);
void ley_bindings_reset(ley_bindings *bindings);
/* The label of another action that has the same chord, or NULL. Those that share one by default,
 * such as the keys of two combat stances, do not conflict. */
const char *ley_bindings_conflict(const ley_bindings *bindings, size_t action, size_t place);

/* The first chord of the action with that name; empty if there is none. */
ley_chord ley_bindings_find(const ley_bindings *bindings, const char *name);
const char *ley_chord_text(ley_chord chord, ley_arena *arena);
