#include <leyline/faults.h>

#include <stdio.h>
#include <string.h>

enum { MOST_FLYING = 4096 }; /* a full lane drops datagrams, as a router does */

typedef struct ley_flight {
    double due;
    bool second_port;
    size_t size;
    uint8_t bytes[LEY_DATAGRAM_MAX];
} flight;

static bool set(ley_faults *faults, const char *name, double value)
{
    const struct {
        const char *name;
        float *member;
        double unit, most;
    } keys[] = {
        {"loss", &faults->loss, 0.01, 100},
        {"duplicates", &faults->duplication, 0.01, 100},
        {"corruption", &faults->corruption, 0.01, 100},
        {"delay", &faults->delay, 0.001, 60000},
        {"jitter", &faults->jitter, 0.001, 60000},
        {"blackout", &faults->blackout, 1, 1e6},
        {"at", &faults->blackout_at, 1, 1e6},
    };
    for (size_t i = 0; i < LEY_COUNT(keys); i++) {
        if (strcmp(name, keys[i].name) == 0 && value <= keys[i].most) {
            *keys[i].member = (float)(value * keys[i].unit);
            return true;
        }
    }
    if (strcmp(name, "seed") != 0 || value > UINT32_MAX)
        return false;
    faults->seed = (uint32_t)value;
    return true;
}

bool ley_faults_parse(const char *list, ley_faults *faults)
{
    for (int length; *list; list += length + (list[length] == ',')) {
        char name[16], *end;
        length = 0;
        sscanf(list, " %15[a-z] =%n", name, &length);
        double value = strtod(list + length, &end);
        if (!length || !(value >= 0) || end == list + length || (*end && *end != ',') ||
            !set(faults, name, value))
            return false;
        length = (int)(end - list);
    }
    return true;
}

static bool chance(ley_lane *lane, float odds)
{
    return ley_random_between(&lane->luck, 0, 1) < odds;
}

static void launch(ley_lane *lane, const ley_faults *faults, ley_datagram datagram, double now)
{
    size_t size = datagram.bytes.size;
    if (lane->flying.count == MOST_FLYING || !size || size > LEY_DATAGRAM_MAX)
        return;
    LEY_RESERVE(&lane->flying, lane->flying.count + 1);
    flight *fresh = &lane->flying.items[lane->flying.count++];
    fresh->due = now + faults->delay + ley_random_between(&lane->luck, 0, faults->jitter);
    fresh->second_port = datagram.second_port;
    fresh->size = size;
    memcpy(fresh->bytes, datagram.bytes.data, size);
    if (chance(lane, faults->corruption)) {
        size_t bit = ley_random_u32(&lane->luck) % (size * 8);
        fresh->bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
}

void ley_lane_send(ley_lane *lane, const ley_faults *faults, ley_datagram datagram, double now)
{
    lane->luck.state += faults->seed;
    bool is_dark = now >= faults->blackout_at && now < faults->blackout_at + faults->blackout;
    if (is_dark || chance(lane, faults->loss))
        return;
    launch(lane, faults, datagram, now);
    if (chance(lane, faults->duplication))
        launch(lane, faults, datagram, now);
}

bool ley_lane_next(ley_lane *lane, double now, ley_datagram *datagram)
{
    LEY_EACH (each, &lane->flying) {
        if (each->due > now)
            continue;
        *datagram = (ley_datagram){{memcpy(lane->landed, each->bytes, each->size), each->size},
                                   .second_port = each->second_port};
        size_t behind = --lane->flying.count - (size_t)(each - lane->flying.items);
        memmove(each, each + 1, behind * sizeof *each);
        return true;
    }
    return false;
}

void ley_lane_free(ley_lane *lane)
{
    free(lane->flying.items);
    *lane = (ley_lane){0};
}
