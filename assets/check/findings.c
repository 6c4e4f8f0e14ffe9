#include "findings.h"

#include <stdarg.h>

static size_t shown_count(const ley_findings *findings, finding_kind kind)
{
    return findings->counts[kind] < FINDINGS_SHOWN ? findings->counts[kind] : FINDINGS_SHOWN;
}

void ley_findings_add(ley_findings *findings, finding_kind kind, const char *format, ...)
{
    size_t index = findings->counts[kind]++;
    if (index >= FINDINGS_SHOWN)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(findings->shown[kind][index], FINDING_LENGTH, format, arguments);
    va_end(arguments);
}

void ley_findings_append(ley_findings *findings, const ley_findings *later)
{
    for (finding_kind kind = 0; kind < FINDING_KINDS; kind++) {
        for (size_t i = 0; i < shown_count(later, kind); i++)
            ley_findings_add(findings, kind, "%s", later->shown[kind][i]);
        findings->counts[kind] += later->counts[kind] - shown_count(later, kind);
    }
}

void ley_findings_print(const ley_findings *findings, FILE *out)
{
    static const char *const titles[FINDING_KINDS] = {
        [FINDING_FAILURE] = "Cannot be read",
        [FINDING_DANGLING] = "Warning, references to nothing",
        [FINDING_KNOWN_ID] = "Warning, missing records that Leyline picks for itself",
        [FINDING_KNOWN_VALUE] = "Warning, values unlike retail's",
        [FINDING_COUNT] = "Warning, counts unlike retail's",
        [FINDING_MOTION] = "Warning, motion commands numbered unlike Leyline's",
    };
    size_t warnings = 0;
    for (finding_kind kind = 0; kind < FINDING_KINDS; kind++) {
        size_t count = findings->counts[kind], shown = shown_count(findings, kind);
        if (count)
            fprintf(out, "\n%s: %zu\n", titles[kind], count);
        for (size_t i = 0; i < shown; i++)
            fprintf(out, "  %s\n", findings->shown[kind][i]);
        if (count > shown)
            fprintf(out, "  and %zu more\n", count - shown);
        warnings += kind == FINDING_FAILURE ? 0 : count;
    }
    fprintf(out, "\nFailures: %zu. Warnings: %zu.\n", findings->counts[FINDING_FAILURE], warnings);
}
