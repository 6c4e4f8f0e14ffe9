/* Where a biped's motions are filmed from key poses. */
#pragma once

#include "kit/biped.h"
#include "kit/motions.h"

/* A cycle, with what a link to or from it needs to know. */
typedef struct {
    uint32_t motion;
    ley_motion_clip clip;
    ley_motion_clip landing; /* the link into it from a fall */
    pose first;
    vec3s velocity;
} cycle;

typedef struct {
    repertoire repertoire;
    const build *build;
    bool is_person;
    cycle walk, run, sidestep, turn, fall;
} studio;

typedef struct {
    float time;
    const pose *pose;
    vec3s velocity;
    bool hits;      /* a blow lands, */
    uint32_t sound; /* or a sound of this type is made */
} key;

static inline ley_hook sound_hook(uint32_t type)
{
    return (ley_hook){LEY_HOOK_SOUND_TABLE, .sound_type = type};
}

void ley_demo_add_hook(studio *s, ley_animation_frame *frame, ley_hook hook);
/* Eases from each key to the next. The first is at time 0. */
ley_motion_clip ley_demo_film(studio *s, const key *keys, size_t count);
#define FILM(s, ...) ley_demo_film(s, ALL(((const key[]){__VA_ARGS__})))
#define AT(seconds, ...)                                                                           \
    {                                                                                              \
        .time = seconds, .pose = __VA_ARGS__                                                       \
    }

/* A cycle that goes from one pose to the other and back. */
cycle ley_demo_film_hold(studio *s, uint32_t motion, const pose *p, const pose *other,
                         float seconds);
ley_motion_clip ley_demo_film_blend(studio *s, const cycle *from, const cycle *to, float seconds);
void ley_demo_link_both_ways(studio *s, uint32_t style, const cycle *a, const cycle *b,
                             float seconds);

/* Adds what every stance can do, and returns its Ready. */
cycle ley_demo_add_stance(studio *s, uint32_t style, const pose *stance);
void ley_demo_add_brawling(studio *s);
/* The sword's stances, the bow's and the wand's. */
void ley_demo_add_weapons(studio *s);
/* What a person does at peace. */
void ley_demo_add_gestures(studio *s);
/* Picking things up and binding wounds, which a person can do in any stance. */
void ley_demo_add_chores(studio *s, uint32_t style, const cycle *ready);
