/* Poses such as *wave*. The DATs give each one's words and the name of its motion. */
#include "game_state.h"

#include <leyline/sheet.h>

#include <string.h>
#include <strings.h>

/* The only motions that ACE takes as poses. */
static const struct {
    const char *name;
    uint32_t command;
} motions[] = {
    {"AFKState", 0x4300011B},
    {"AkimboState", 0x430000F2},
    {"AtEaseState", 0x43000149},
    {"ATOYOT", 0x420000F9},
    {"Beckon", 0x1300007A},
    {"BeSeeingYou", 0x1300007B},
    {"BlowKiss", 0x1300007C},
    {"BowDeepState", 0x430000EC},
    {"Cheer", 0x1300004C},
    {"ClapHands", 0x1300007E},
    {"ClapHandsState", 0x430000ED},
    {"Cringe", 0x13000091},
    {"CrossArmsState", 0x430000EE},
    {"Cry", 0x1300007F},
    {"CurtseyState", 0x4300011A},
    {"DrudgeDance", 0x13000151},
    {"DrudgeDanceState", 0x43000144},
    {"HaveASeat", 0x13000152},
    {"HaveASeatState", 0x43000148},
    {"HeartyLaugh", 0x13000089},
    {"Helper", 0x13000135},
    {"KneelState", 0x430000F7},
    {"Knock", 0x1300014F},
    {"Laugh", 0x13000080},
    {"LeanState", 0x430000F6},
    {"MeditateState", 0x4300011C},
    {"MimeDrink", 0x13000082},
    {"MimeEat", 0x13000081},
    {"Mock", 0x130000CB},
    {"Nod", 0x13000083},
    {"NudgeLeft", 0x1300014A},
    {"NudgeRight", 0x1300014B},
    {"PleadState", 0x430000F8},
    {"PointDown", 0x1300014E},
    {"PointDownState", 0x43000143},
    {"PointLeft", 0x1300014C},
    {"PointLeftState", 0x43000140},
    {"PointRight", 0x1300014D},
    {"PointRightState", 0x43000141},
    {"PointState", 0x430000F0},
    {"PossumState", 0x43000145},
    {"PrayState", 0x430000EB},
    {"ReadState", 0x43000146},
    {"SaluteState", 0x430000F3},
    {"ScanHorizon", 0x13000150},
    {"ScratchHead", 0x1300008B},
    {"ScratchHeadState", 0x430000F4},
    {"ShakeFist", 0x13000079},
    {"ShakeFistState", 0x430000EA},
    {"ShakeHead", 0x13000085},
    {"Shiver", 0x13000094},
    {"Shoo", 0x13000095},
    {"Shrug", 0x13000086},
    {"SitBackState", 0x4300013F},
    {"SitCrossleggedState", 0x4300013E},
    {"SitState", 0x4300013D},
    {"SlouchState", 0x430000FA},
    {"SmackHead", 0x1300008C},
    {"SnowAngelState", 0x43000118},
    {"Spit", 0x13000097},
    {"SurrenderState", 0x430000FB},
    {"TalktotheHandState", 0x43000142},
    {"TapFootState", 0x430000F5},
    {"Teapot", 0x130000CC},
    {"ThinkerState", 0x43000147},
    {"WarmHands", 0x13000119},
    {"Wave", 0x13000087},
    {"WaveHigh", 0x1300008E},
    {"WaveLow", 0x1300008F},
    {"WaveState", 0x430000F1},
    {"WindedState", 0x430000FD},
    {"WoahState", 0x430000FC},
    {"YawnStretch", 0x13000090},
    {"YMCA", 0x1200009B},
};

static bool reads(ley_text text, const char *name)
{
    return text.size == strlen(name) && strncasecmp(text.bytes, name, text.size) == 0;
}

/* The words leave "%p" for his or her. */
static ley_text with_pronoun(ley_game *game, ley_text words)
{
    enum { FEMALE = 2 };
    const char *text = ley_shown_text(game, words), *mark = strstr(text, "%p");
    const char *pronoun = ley_sheet_int(game, LEY_INT_GENDER) == FEMALE ? "her" : "his";
    return !mark ? words
                 : ley_wire_text(game, ley_format(&game->scratch, "%.*s%s%s", (int)(mark - text),
                                                  text, pronoun, mark + 2));
}

static void strike(ley_game *game, const ley_pose_table *table, const char *motion)
{
    for (size_t i = 0; i < LEY_COUNT(motions); i++) {
        if (strcasecmp(motions[i].name, motion) == 0 &&
            !ley_player_pose(game, motions[i].command)) {
            ley_chat_notice(game, "Stand still and at peace to pose.");
            return;
        }
    }
    for (uint32_t i = 0; i < table->emote_count; i++)
        if (reads(table->emotes[i].motion, motion))
            ley_game_send(game,
                          &(ley_message){LEY_MSG_SOUL_EMOTE,
                                         .text = with_pronoun(game, table->emotes[i].to_others)});
}

bool ley_pose_strike(ley_game *game, const char *name)
{
    const ley_pose_table *table = ley_assets_pose_table(game->assets);
    for (uint32_t i = 0; table && *name && i < table->pose_count; i++) {
        if (reads(table->poses[i].command, name)) {
            strike(game, table, ley_shown_text(game, table->poses[i].motion));
            return true;
        }
    }
    return false;
}

void ley_do_pose(ley_game *game, const ley_command *command)
{
    if (!ley_pose_strike(game, command->name))
        ley_chat_print(game, LEY_CHAT_SYSTEM, "There is no pose called %s; see /poses.",
                       command->name);
}

void ley_poses_list(ley_game *game)
{
    const ley_pose_table *table = ley_assets_pose_table(game->assets);
    ley_buffer names = {0};
    for (uint32_t i = 0; table && i < table->pose_count; i++) {
        const char *name =
            ley_format(&game->scratch, " *%s*", ley_shown_text(game, table->poses[i].command));
        ley_buffer_append(&names, name, strlen(name));
    }
    ley_buffer_append(&names, "", 1);
    ley_chat_print(game, LEY_CHAT_HELP, "Poses:%s", (const char *)names.items);
    free(names.items);
}
