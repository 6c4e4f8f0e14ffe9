/* What a check has found: how many of each kind, and the first few. */
#pragma once

#include <leyline/error.h>

typedef enum {
    FINDING_FAILURE, /* the others are warnings */
    FINDING_DANGLING,
    FINDING_KNOWN_ID,
    FINDING_KNOWN_VALUE,
    FINDING_COUNT,
    FINDING_MOTION,
    FINDING_KINDS,
} finding_kind;

enum { FINDINGS_SHOWN = 8, FINDING_LENGTH = 160 };

/* All zero is none. */
typedef struct {
    size_t counts[FINDING_KINDS];
    char shown[FINDING_KINDS][FINDINGS_SHOWN][FINDING_LENGTH];
} ley_findings;

void ley_findings_add(ley_findings *findings, finding_kind kind, const char *format, ...)
    LEY_PRINTF(3);
void ley_findings_append(ley_findings *findings, const ley_findings *later);
void ley_findings_print(const ley_findings *findings, FILE *out);
