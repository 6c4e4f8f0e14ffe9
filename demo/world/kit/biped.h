/* A skeleton for anything that walks on two legs. A pose says where the feet are and the legs are
 * bent to reach them, so that a planted foot stays put. */
#pragma once

#include "kit/model.h"

/* Retail's numbering. Each part's origin is its joint, and limbs hang down from theirs. */
enum {
    PART_HIPS = 0,
    PART_LEFT_LEG = 1,
    PART_RIGHT_LEG = 5,
    PART_CHEST = 9,
    PART_LEFT_ARM = 10,
    PART_RIGHT_ARM = 13,
    PART_HEAD = 16,
    BIPED_PARTS,
    FIGURE_PARTS = 34, /* of a retail human, whose others are for cloaks and the like */
};
enum { THIGH, SHIN, FOOT, TOES, LEG_PARTS };
enum { UPPER_ARM, FOREARM, HAND, ARM_PARTS };
enum { LEFT, RIGHT };

/* Metres. Widths are from the middle. */
typedef struct {
    float ankle, shin, thigh; /* lengths, from the ground up */
    float ball;               /* of the foot, ahead of the ankle */
    float hip_width;
    float waist;                    /* above the hips */
    float shoulder, shoulder_width; /* above the waist */
    float neck;                     /* above the waist */
    float upper_arm, forearm;
    float arm_spread; /* degrees that its arms are held out from its body */
    float tempo;      /* how briskly it steps; a human's is 1 */
} build;

/* Distances are a human's, and shrink with the legs. Angles are degrees. */
typedef struct {
    vec3s at;    /* from where it stands */
    float pitch; /* toes up about the heel, or heel up about the ball if negative */
} foot;

typedef struct {
    float swing, spread, twist; /* forward, outward, and thumb outward */
    float elbow;
    float wrist; /* tips what the hand holds away from the elbow */
} arm;

typedef struct {
    vec3s hips;       /* from where they stand */
    float hip_turn;   /* leftward, as all turns are */
    float lean, turn; /* of the chest */
    float nod, look;  /* of the head */
    float topple;     /* of the whole body, backward about its heels */
    foot feet[2];
    arm arms[2];
} pose;

/* The length of its legs, where a human's is 1. */
float ley_kit_stature(const build *b);
pose ley_kit_blend(const pose *from, const pose *to, float t);
void ley_kit_strike(const build *b, const pose *p, ley_frame parts[BIPED_PARTS]);

/* The GfxObjs of a biped whose two sides are alike. */
typedef struct {
    uint32_t hips, chest, head, leg[LEG_PARTS], arm[ARM_PARTS];
    uint32_t spare; /* unless 0, it fills the parts up to FIGURE_PARTS */
} anatomy;

/* `setup` gives the id, the spheres, the height, the step heights and the default tables. */
void ley_kit_biped(workshop *shop, const build *b, const anatomy *body, ley_setup setup);
