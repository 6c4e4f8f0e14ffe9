/* Changing a draft's looks in front of its figure, when making a character or at the barber's. */
#include "screens.h"

#include <leyline/hash.h>

#include <math.h>

#define TURN_RATE 24.0f /* degrees a second */
#define EASE_RATE 6.0f  /* of what is left, a second */
#define SWATCH 30.0f    /* points */

static const char *const feature_names[LEY_FEATURES] = {
    "Skin", "Hair", "Eyes", "Nose", "Mouth", "Trousers", "Shirt", "Hat", "Shoes"};

static void move_figure(ley_mirror *mirror, double now, bool close)
{
    ley_figure *figure = &mirror->figure;
    float passed = (float)fmin(fmax(now - mirror->drawn_at, 0), 1 / EASE_RATE);
    mirror->drawn_at = now;
    figure->closeness += ((float)close - figure->closeness) * EASE_RATE * passed;
    if (!mirror->handled) /* from close by, it turns to face the player */
        figure->turn = remainderf(
            figure->turn + passed * (close ? -figure->turn * EASE_RATE : TURN_RATE), 360);
}

void ley_mirror_show(ley_desk *desk, ley_mirror *mirror, const ley_character_draft *draft,
                     bool close)
{
    ley_figure *figure = &mirror->figure;
    const ley_kin *kin = &draft->kin;
    ley_arena_reset(&mirror->arena);
    ley_appearance *appearance = LEY_ARENA_NEW(&mirror->arena, ley_appearance, 1);
    *appearance = ley_kin_appearance(kin, &draft->looks, &mirror->arena);
    figure->appearance = appearance;
    figure->setup = ley_kin_countenance(kin, &draft->looks).setup;
    uint32_t keys[] = {kin->heritage->key, kin->gender->key};
    figure->revision = (uint32_t)ley_hash(ley_hash(LEY_HASH_START, keys, sizeof keys),
                                          &draft->looks, sizeof draft->looks);
    bool on_head = mirror->feature == LEY_FEATURE_HEADGEAR ||
                   (mirror->feature != LEY_FEATURE_SKIN && mirror->feature < LEY_FIRST_GARMENT);
    move_figure(mirror, desk->now, close && on_head);
    mirror->handled |= ley_gui_figure(desk->gui, figure, "Figure", .height = LEY_REST).held;
}

static void send_look(ley_desk *desk, ley_feature feature, ley_look look)
{
    ley_desk_send(desk, (ley_command){LEY_COMMAND_DRAFT_LOOK, .id = feature, .place = look.style,
                                      .amount = look.colour, .level = look.shade});
}

static uint32_t icon_of(const ley_gender *gender, ley_feature feature, uint32_t style)
{
    if (feature == LEY_FEATURE_HAIR)
        return gender->hair_styles[style].icon;
    if (feature == LEY_FEATURE_EYES)
        return gender->eyes[style].icon;
    return (feature == LEY_FEATURE_NOSE ? gender->noses : gender->mouths)[style].icon;
}

static void draw_styles(ley_desk *desk, const ley_character_draft *draft, ley_feature feature)
{
    ley_gui *gui = desk->gui;
    ley_look look = draft->looks.of[feature];
    uint32_t chosen = look.style, count = ley_kin_styles(&draft->kin, feature);
    if (!count)
        return;
    bool is_garment = feature >= LEY_FIRST_GARMENT;
    ley_gui_heading(gui, "Style");
    ley_gui_begin_grid(gui, is_garment ? 170 : 44, is_garment ? LEY_BIG_BUTTON : 44);
    if (feature == LEY_FEATURE_HEADGEAR &&
        ley_gui_button(gui, "None", .height = LEY_BIG_BUTTON, .selected = chosen == LEY_NOT_WORN))
        send_look(desk, feature, (ley_look){LEY_NOT_WORN, look.colour, look.shade});
    for (look.style = 0; look.style < count; look.style++) {
        const ley_starter_gear *gear = ley_kin_garment(&draft->kin, feature, look.style);
        ley_widget choice = {.id = look.style + 1, .selected = look.style == chosen};
        if (gear) {
            choice.text = ley_gui_text(gui, gear->name);
            choice.height = LEY_BIG_BUTTON;
        } else {
            choice.text = ley_gui_format(gui, "Style %u", look.style + 1);
            choice.value = ley_gui_number(gui, look.style + 1);
            choice.icon.icon = icon_of(draft->kin.gender, feature, look.style);
        }
        if (gear ? ley_gui_button_of(gui, &choice) : ley_gui_slot_of(gui, &choice).clicked)
            send_look(desk, feature, look);
    }
    ley_gui_end(gui);
}

/* The mean of the colours that a look puts on the figure. */
static ley_colour colour_of(const ley_kin *kin, ley_feature feature, ley_look look)
{
    ley_sub_palette dye = ley_kin_dye(kin, feature, look);
    const ley_palette *palette = ley_assets_palette(kin->assets, dye.palette);
    uint32_t red = 0, green = 0, blue = 0, count = 0;
    for (; palette && count < dye.count && (uint64_t)dye.first + count < palette->color_count;
         count++) {
        uint32_t argb = palette->colors[dye.first + count];
        red += argb >> 16 & 0xFF;
        green += argb >> 8 & 0xFF;
        blue += argb & 0xFF;
    }
    return count ? red / count << 24 | green / count << 16 | blue / count << 8 | 0xFF : LEY_WELL;
}

static void draw_swatch(ley_desk *desk, const ley_character_draft *draft, ley_feature feature,
                        ley_look look, const ley_widget *widget)
{
    ley_rect rect = ley_gui_next(desk->gui, SWATCH);
    ley_touch touch = ley_gui_area_of(desk->gui, rect, widget);
    ley_canvas *canvas = ley_gui_canvas(desk->gui);
    ley_colour edge = widget->selected ? LEY_INK_GOLD : touch.hovered ? LEY_BRASS : LEY_BRASS_DARK;
    ley_canvas_fill(canvas, ley_rect_inset(rect, 3), 1, colour_of(&draft->kin, feature, look));
    ley_canvas_border(canvas, rect, LEY_CORNER, widget->selected ? 2 : 1, edge);
    if (touch.clicked)
        send_look(desk, feature, look);
}

static void draw_colours(ley_desk *desk, const ley_character_draft *draft, ley_feature feature)
{
    ley_gui *gui = desk->gui;
    ley_look look = draft->looks.of[feature];
    uint32_t chosen = look.colour, count = ley_kin_colours(&draft->kin, feature);
    if (!count || !ley_kin_shades(&draft->kin, feature, look))
        return;
    ley_gui_heading(gui, "Colour");
    ley_gui_begin_grid(gui, SWATCH, SWATCH);
    for (look.colour = 0; look.colour < count; look.colour++)
        if (ley_kin_shades(&draft->kin, feature, look))
            draw_swatch(desk, draft, feature, look,
                        LEY_WIDGET(ley_gui_format(gui, "Colour %u", look.colour + 1),
                                   .selected = look.colour == chosen));
    ley_gui_end(gui);
}

static void draw_shades(ley_desk *desk, const ley_character_draft *draft, ley_feature feature)
{
    ley_gui *gui = desk->gui;
    ley_look look = draft->looks.of[feature];
    uint32_t chosen = ley_kin_dye(&draft->kin, feature, look).palette;
    uint32_t count = ley_kin_shades(&draft->kin, feature, look);
    if (count < 2)
        return;
    ley_gui_heading(gui, "Shade");
    ley_gui_begin_grid(gui, SWATCH, SWATCH);
    for (uint32_t i = 0; i < count; i++) {
        look.shade = ((float)i + 0.5f) / (float)count;
        bool selected = ley_kin_dye(&draft->kin, feature, look).palette == chosen;
        draw_swatch(desk, draft, feature, look,
                    LEY_WIDGET(ley_gui_format(gui, "Shade %u", i + 1), .selected = selected));
    }
    ley_gui_end(gui);
}

void ley_mirror_edit(ley_desk *desk, ley_mirror *mirror, const ley_character_draft *draft)
{
    ley_gui *gui = desk->gui;
    ley_gui_begin_side(gui, LEY_LEFT, draft->for_barber ? 84 : 140);
    ley_gui_begin_scroll(gui, "features", LEY_REST);
    for (ley_feature each = 0; each < (draft->for_barber ? LEY_FIRST_GARMENT : LEY_FEATURES);
         each++) {
        if ((each == LEY_FEATURE_SKIN || ley_kin_styles(&draft->kin, each)) &&
            ley_gui_row(gui, feature_names[each], .height = LEY_BIG_BUTTON,
                        .selected = each == mirror->feature)
                .clicked) {
            mirror->feature = each;
            mirror->handled = false;
        }
    }
    ley_gui_end(gui);
    ley_gui_end(gui);

    ley_lobby_begin_pane(gui, feature_names[mirror->feature]);
    draw_styles(desk, draft, mirror->feature);
    draw_colours(desk, draft, mirror->feature);
    draw_shades(desk, draft, mirror->feature);
    ley_lobby_end_pane(gui);
}
