#include "game_state.h"

enum { CUE_LIMIT = 1024 }; /* between two takings; more are dropped */

static bool has_audience(const ley_game *game)
{
    return game->cues->waiting.capacity &&
           game->status.now - game->cues->taken_at <= LEY_CUES_KEPT_FOR;
}

static void add(ley_game *game, ley_cue cue)
{
    if (has_audience(game) && game->cues->waiting.count < CUE_LIMIT)
        LEY_PUSH(&game->cues->waiting, cue);
}

/* The server's numbers for these sounds have a gap that the DATs' do not. */
static void chime(ley_game *game, uint32_t environs)
{
    enum { LAST_VOICE = 0x72, SQUEAL = 0x75, LAST_THUNDER = 0x7B };
    enum { SOUND_ROAR = 0x76, SOUND_SQUEAL = 0x84 };
    if (environs >= LEY_ENVIRONS_ROAR && environs <= LAST_VOICE)
        add(game, (ley_cue){LEY_CUE_CHIME, .key = environs - LEY_ENVIRONS_ROAR + SOUND_ROAR});
    else if (environs >= SQUEAL && environs <= LAST_THUNDER)
        add(game, (ley_cue){LEY_CUE_CHIME, .key = environs - SQUEAL + SOUND_SQUEAL});
}

void ley_cues_hear(ley_game *game, const ley_message *message)
{
    if (message->kind == LEY_MSG_ENVIRONS)
        chime(game, message->value);
    if (message->kind != LEY_MSG_PLAY_EFFECT && message->kind != LEY_MSG_SOUND)
        return;
    const ley_msg_effect *effect = &message->effect;
    add(game, (ley_cue){message->kind == LEY_MSG_SOUND ? LEY_CUE_SOUND : LEY_CUE_EFFECT,
                        effect->guid, .key = effect->type, .amount = effect->intensity});
}

/* A house's own effect plays on whoever it stops. */
static void flash_barrier(ley_game *game, const ley_body_event *event)
{
    const ley_object *house = ley_game_object(game, event->other);
    if (house && house->default_effect && !ley_sheet_option(game, LEY_OPTION_NO_HOUSE_EFFECTS))
        add(game,
            (ley_cue){LEY_CUE_EFFECT, event->guid, .key = house->default_effect, .amount = 1});
}

/* A spell's bolt bursts where it hits, without waiting for the server. */
void ley_cues_notice(ley_game *game, const ley_body_event *event)
{
    if (event->kind == LEY_BODY_BARRED)
        flash_barrier(game, event);
    if (!has_audience(game) ||
        (event->kind != LEY_BODY_HIT_OBJECT && event->kind != LEY_BODY_HIT_ENVIRONMENT))
        return;
    const ley_object *object = ley_game_object(game, event->guid);
    ley_body_report body;
    if (object && ley_body_inspect(game->physics, event->guid, &body) &&
        body.state & LEY_STATE_SCRIPTED_COLLISION)
        add(game, (ley_cue){LEY_CUE_EFFECT, event->guid, .key = object->default_effect,
                            .amount = object->default_intensity});
}

void ley_cues_pass_hook(void *game, uint32_t guid, const ley_hook *hook)
{
    add(game, (ley_cue){LEY_CUE_HOOK, guid, .hook = hook});
}

size_t ley_game_take_cues(const ley_game *game, const ley_cue **cues)
{
    ley_cue_box *box = game->cues;
    size_t count = has_audience(game) ? box->waiting.count : 0;
    LEY_RESERVE(&box->waiting, CUE_LIMIT); /* here, so that physics' step allocates nothing */
    box->waiting.count = 0;
    box->taken_at = game->status.now;
    *cues = box->waiting.items;
    return count;
}
