/* The widgets, on windows made for the purpose. */
#include "allocations.h"
#include "rig.h"
#include "table.h"

#include <leyline/random.h>
#include <leyline/widgets.h>

#include <string.h>

#define LONG_NAME "Ancient Gromnie-hide Gauntlets of the Unfathomably Patient Émissaire %s <b>"

enum { THING = 1, OTHER_THING = 2 };

/* What the windows show, and what was done to them. */
static struct {
    ley_ui_rig rig;
    bool on, asking, hidden, faulty;
    size_t tab, choice;
    float volume;
    int amount, clicks, doubles, entries, menu_item, world_clicks, lines;
    char name[12], password[16], letter[400];
    ley_payload dropped, dropped_outside;
    ley_answer answer;
    ley_figure figure;
    ley_icon_layers icon;
} it;

static ley_assets *assets;
static const ley_demo_class *human;
static ley_ui_rig *const rig = &it.rig;

static void draw_controls(ley_gui *gui)
{
    static const char *const tabs[] = {"Attributes", "Skills", "Titles"};
    static const char *const towns[] = {"Holtburg", "Shoushi", "Yaraq", LONG_NAME};
    ley_gui_tabs(gui, &it.tab, tabs, LEY_COUNT(tabs));
    ley_gui_heading(gui, "Standing", .value = "Level 12");
    ley_gui_pair(gui, "Experience", .value = ley_gui_number(gui, -1234567));
    ley_gui_label(gui, LONG_NAME);
    ley_gui_meter(gui, 0.7f, "Health", .value = "70 / 100", .colour = LEY_HEALTH_COLOUR);
    ley_gui_checkbox(gui, &it.on, "Run by default");
    ley_gui_columns(gui, 70, 0);
    ley_gui_label(gui, "Town");
    ley_gui_choice(gui, &it.choice, towns, LEY_COUNT(towns), "Town");
    ley_gui_columns(gui, 0, 110);
    ley_gui_slider(gui, &it.volume, 0, 2, "Volume", .value = "100%");
    ley_gui_stepper(gui, &it.amount, 1, 50, "Amount");
    ley_gui_columns(gui, 0, 0);
    it.entries += ley_gui_field(gui, it.name, sizeof it.name, "Name", .hint = "Name").entered;
    ley_gui_field(gui, it.password, sizeof it.password, "Password", .password = true);
    ley_gui_field(gui, it.letter, sizeof it.letter, "Letter", .lines = true);
    ley_gui_rule(gui);
    ley_gui_columns(gui, 0, 0, 0);
    it.clicks += ley_gui_button(gui, "Buy", .primary = true, .tip = "Pay for it");
    it.asking |= ley_gui_button(gui, "Ask");
    it.clicks += ley_gui_button(gui, "Sell", .disabled = true);
    if (it.faulty) {
        ley_gui_columns(gui, 40, 900);
        ley_gui_button(gui, "Cramped");
        ley_gui_label(gui, "Wide");
        ley_gui_begin_at(gui, (ley_rect){20, 50, 60, LEY_ROW});
        ley_gui_label(gui, "Stray");
        ley_gui_end(gui);
    }
}

static void draw_things(ley_gui *gui)
{
    static const char *const verbs[] = {"Use", NULL, "Examine"};
    ley_gui_begin_side(gui, LEY_LEFT, 130);
    ley_gui_figure(gui, &it.figure, "Figure");
    ley_gui_end(gui);
    ley_gui_begin_panel(gui, 0);
    ley_gui_begin_grid(gui, LEY_SLOT, LEY_SLOT);
    ley_touch sword =
        ley_gui_slot(gui, "Sword", .icon = it.icon, .count = 250, .drag = {THING, 7, 8, 9});
    ley_gui_slot(gui, "Spell", .icon = it.icon, .value = "1", .selected = true,
                 .drag = {OTHER_THING, .id = 5});
    ley_payload dropped = ley_gui_slot(gui, "Hand", .hint = "Hand", .accepts = THING).dropped;
    for (int i = 0; i < 6; i++)
        ley_gui_slot(gui, NULL);
    ley_gui_end(gui);
    ley_gui_end(gui);
    it.dropped = dropped.kind ? dropped : it.dropped;
    it.doubles += sword.double_clicked;
    int verb = ley_gui_menu(gui, sword, verbs, LEY_COUNT(verbs));
    it.menu_item = verb < 0 ? it.menu_item : verb;

    ley_gui_begin_scroll(gui, "list", LEY_REST);
    ley_gui_row(gui, LONG_NAME, .value = "1,200p", .hint = "Armour 240", .icon = it.icon);
    for (int i = 0; i < 40; i++)
        if (ley_gui_row(gui, ley_gui_format(gui, "Row %d", i), .selected = i == it.amount).clicked)
            it.amount = i;
    ley_gui_end(gui);
}

static void draw_log(ley_gui *gui)
{
    ley_gui_begin_log(gui, "log", LEY_REST);
    ley_gui_paragraph(gui, LONG_NAME " says, \"" LONG_NAME "\"", .colour = LEY_INK_GOOD);
    for (int i = 0; i < it.lines; i++)
        ley_gui_paragraph(gui, ley_gui_format(gui, "Line %d", i));
    ley_gui_end(gui);
}

static void draw(UNUSED void *context)
{
    static const struct {
        ley_gui_window_desc desc;
        void (*draw)(ley_gui *gui);
    } windows[] = {
        {{"controls", "Controls", LEY_WINDOW_FRAMED, {LEY_TOP_LEFT, 8, 8, 360, 440}, 300, 200},
         draw_controls},
        {{"things", "Things", LEY_WINDOW_FRAMED, {LEY_BOTTOM_RIGHT, -8, -8, 400, 400}, 380, 200},
         draw_things},
        {{"log", "Log", LEY_WINDOW_HUD, {LEY_BOTTOM_LEFT, 8, -8, 420, 150}, 200, 80}, draw_log},
    };
    ley_gui *gui = ley_ui_gui(rig->ui);
    for (size_t i = it.hidden; i < LEY_COUNT(windows); i++) {
        ley_gui_begin_window(gui, &windows[i].desc);
        windows[i].draw(gui);
        it.hidden |= !ley_gui_end_window(gui);
    }
    if (it.asking &&
        (it.answer = ley_gui_ask(gui, "Really?", "Sell the " LONG_NAME "?", "Yes", "No")))
        it.asking = false;
    ley_touch outside = ley_gui_outside(gui);
    it.world_clicks += outside.clicked;
    it.dropped_outside = outside.dropped.kind ? outside.dropped : it.dropped_outside;
}

static int set_up(UNUSED void **state)
{
    memset(&it, 0, sizeof it);
    it.amount = 1;
    it.figure.setup = human->setup;
    it.icon = (ley_icon_layers){human->icon, .item_type = human->item_type};
    it.rig = (ley_ui_rig){.assets = assets, .draw = draw};
    ley_ui_rig_open(rig);
    return 0;
}

static int tear_down(UNUSED void **state)
{
    ley_ui_rig_close(rig);
    return 0;
}

static ley_point centre_of(const char *widget)
{
    const ley_gui_item *item = ley_ui_rig_find(rig, widget);
    assert_non_null(item);
    return ley_rect_centre(item->rect);
}

static void mouse(ley_gui_event_kind kind, ley_point at, float dx, float dy)
{
    ley_ui_rig_feed(rig, (ley_gui_event){kind, .at = {at.x + dx, at.y + dy}});
}

static void pull(ley_point from, float dx, float dy)
{
    mouse(LEY_GUI_PRESS, from, 0, 0);
    mouse(LEY_GUI_RELEASE, from, dx, dy);
}

static void ctrl(ley_gui_key key)
{
    ley_ui_rig_feed(rig, (ley_gui_event){LEY_GUI_KEY, .key = key, .ctrl = true});
}

static ley_rect rect_of(const char *window)
{
    return ley_gui_window_rect(ley_ui_gui(rig->ui), window);
}

static void controls_change_their_values(UNUSED void **state)
{
    const char *const clicks[] = {"Buy",   "Sell",   "Skills",   "Run by default", "Town",
                                  "Yaraq", "Volume", "Amount −", "Amount +"};
    for (size_t i = 0; i < LEY_COUNT(clicks); i++)
        ley_ui_rig_click(rig, clicks[i]);
    assert_int_equal(it.clicks, 1);
    assert_int_equal(it.tab, 1);
    assert_true(it.on);
    assert_int_equal(it.choice, 2);
    assert_near(it.volume, 1.3, 0.2);
    assert_int_equal(it.amount, 2);
    ley_ui_rig_click(rig, "Amount");
    ley_ui_rig_type(rig, "9999999999999");
    assert_int_equal(it.amount, 50);
    assert_true(ley_ui_rig_reads(rig, "-1,234,567"));
    assert_int_equal(it.world_clicks, 0);
}

static void a_press_that_ends_elsewhere_is_no_click(UNUSED void **state)
{
    ley_ui_rig_drag(rig, "Buy", "Ask");
    ley_ui_rig_drag(rig, NULL, "Buy");
    ley_ui_rig_drag(rig, "Buy", NULL);
    assert_int_equal(it.clicks + it.asking + it.world_clicks, 0);
    ley_ui_rig_click(rig, NULL);
    assert_int_equal(it.world_clicks, 1);
}

static void a_drag_lands_only_where_it_is_taken(UNUSED void **state)
{
    ley_ui_rig_drag(rig, "Spell", "Hand");
    ley_ui_rig_drag(rig, "Sword", "Buy");
    assert_int_equal(it.dropped.kind + it.dropped_outside.kind + (unsigned)it.clicks, 0);
    ley_ui_rig_drag(rig, "Sword", "Hand");
    assert_memory_equal(&it.dropped, &((ley_payload){THING, 7, 8, 9}), sizeof it.dropped);
    ley_ui_rig_drag(rig, "Spell", NULL);
    assert_int_equal(it.dropped_outside.id, 5);
}

static void pitfall_a_slip_or_escape_drops_nothing(UNUSED void **state)
{
    ley_point sword = centre_of("Sword");
    mouse(LEY_GUI_PRESS, sword, 0, 0);
    mouse(LEY_GUI_MOVE, sword, 4, 3);
    assert_int_equal(ley_gui_dragging(ley_ui_gui(rig->ui)).kind, 0);
    mouse(LEY_GUI_MOVE, sword, -400, -200);
    assert_int_equal(ley_gui_dragging(ley_ui_gui(rig->ui)).kind, THING);
    assert_true(ley_ui_rig_key(rig, LEY_KEY_ESCAPE));
    mouse(LEY_GUI_RELEASE, sword, -400, -200);
    pull(sword, 5000, 0); /* off the screen */
    assert_int_equal(it.dropped_outside.kind + (unsigned)it.world_clicks, 0);
    assert_false(ley_ui_rig_key(rig, LEY_KEY_ESCAPE));
}

static void menus_open_choose_and_close(UNUSED void **state)
{
    ley_ui_rig_double_click(rig, "Sword");
    assert_int_equal(it.doubles, 1);
    ley_ui_rig_hover(rig, "Sword");
    assert_non_null(ley_ui_rig_find(rig, "/Sword"));
    ley_ui_rig_right_click(rig, "Sword");
    ley_ui_rig_hover(rig, "Sword");
    assert_null(ley_ui_rig_find(rig, "/Sword")); /* its tooltip would cover the menu */
    ley_ui_rig_check(rig, "menu");
    ley_ui_rig_click(rig, "Examine");
    assert_int_equal(it.menu_item, 2);
    assert_null(ley_ui_rig_find(rig, "Use"));
    ley_ui_rig_right_click(rig, "Sword");
    ley_ui_rig_click(rig, "Buy"); /* only closes it */
    assert_int_equal(it.clicks, 0);
    assert_null(ley_ui_rig_find(rig, "Use"));
}

static void a_question_holds_everything_else(UNUSED void **state)
{
    ley_ui_rig_click(rig, "Ask");
    ley_ui_rig_check(rig, "question");
    ley_ui_rig_click(rig, "Buy");
    ley_ui_rig_click(rig, NULL);
    assert_int_equal(it.clicks + it.world_clicks, 0);
    ley_ui_rig_click(rig, "Yes");
    assert_int_equal(it.answer, LEY_ANSWER_YES);
    ley_ui_rig_click(rig, "Ask");
    assert_true(ley_ui_rig_key(rig, LEY_KEY_ESCAPE));
    assert_int_equal(it.answer, LEY_ANSWER_NO);

    ley_ui_rig_click(rig, "Ask");
    ley_point yes = centre_of("Yes");
    ley_ui_rig_feed(rig, (ley_gui_event){LEY_GUI_PRESS, yes, .twice = true});
    mouse(LEY_GUI_RELEASE, yes, 0, 0);
    assert_true(it.asking);
}

static void fields_edit_whole_characters(UNUSED void **state)
{
    ley_ui_rig_click(rig, "Name");
    ley_ui_rig_type(rig, "a€éééééé");
    assert_string_equal(it.name, "a€ééé");
    ley_ui_rig_key(rig, LEY_KEY_HOME);
    ley_ui_rig_key(rig, LEY_KEY_RIGHT);
    ley_ui_rig_key(rig, LEY_KEY_DELETE);
    assert_string_equal(it.name, "aééé");
    ctrl(LEY_KEY_Z);
    assert_string_equal(it.name, "a€ééé");
    strcpy(it.name, "Z"); /* as a history does */
    ley_ui_rig_type(rig, "o");
    ley_ui_rig_key(rig, LEY_KEY_ENTER);
    assert_string_equal(it.name, "Zo");
    assert_int_equal(it.entries, 1);
    assert_false(ley_ui_rig_key(rig, LEY_KEY_OTHER));
}

static void tab_and_the_clipboard_cross_fields(UNUSED void **state)
{
    strcpy(rig->clipboard, "%s\r\nb\tc");
    ley_ui_rig_click(rig, "Name");
    ctrl(LEY_KEY_V);
    assert_string_equal(it.name, "%s b c");
    ley_ui_rig_key(rig, LEY_KEY_TAB);
    ley_ui_rig_type(rig, "secret");
    ctrl(LEY_KEY_A);
    ctrl(LEY_KEY_X);
    assert_string_equal(it.password, "secret");
    assert_false(ley_ui_rig_reads(rig, "secret"));
    ley_ui_rig_key(rig, LEY_KEY_TAB);
    ctrl(LEY_KEY_V);
    ley_ui_rig_key(rig, LEY_KEY_ENTER);
    ley_ui_rig_key(rig, LEY_KEY_UP);
    ley_ui_rig_feed(rig, (ley_gui_event){LEY_GUI_KEY, .key = LEY_KEY_END, .shift = true});
    ctrl(LEY_KEY_X);
    assert_string_equal(it.letter, "%s\n\n");
    assert_string_equal(rig->clipboard, "b c");
}

static void pitfall_typing_is_never_the_games(UNUSED void **state)
{
    ley_gui *gui = ley_ui_gui(rig->ui);
    ley_gui_event key = {.kind = LEY_GUI_KEY}, text = {LEY_GUI_TEXT, .text = "w"};
    ley_point name = centre_of("Name");
    /* All before the next frame. */
    ley_gui_feed(gui, &(ley_gui_event){LEY_GUI_PRESS, .at = name});
    ley_gui_feed(gui, &(ley_gui_event){LEY_GUI_RELEASE, .at = name});
    assert_true(ley_gui_feed(gui, &key));
    assert_true(ley_ui_rig_feed(rig, text));
    ley_ui_rig_click(rig, NULL);

    assert_false(ley_gui_feed(gui, &key)); /* and it opens the field, without being typed there */
    ley_gui_focus(gui, "Name");
    ley_gui_feed(gui, &(ley_gui_event){LEY_GUI_TEXT, .text = "/"});
    assert_true(ley_gui_feed(gui, &key));
    assert_true(ley_ui_rig_feed(rig, text));
    assert_string_equal(it.name, "ww");

    it.hidden = true;
    ley_ui_rig_frame(rig);
    assert_false(ley_gui_has_keyboard(gui));
    ley_gui_focus(gui, "Name");
    ley_ui_rig_frame(rig);
    assert_false(ley_gui_has_keyboard(gui));
}

static void lists_scroll_and_a_log_follows_its_end(UNUSED void **state)
{
    assert_true(ley_ui_rig_find(rig, "Row 39")->hidden);
    ley_ui_rig_click(rig, "Row 39");
    assert_int_equal(it.amount, 39);
    it.lines = 30;
    assert_false(ley_ui_rig_find(rig, "Line 29")->hidden);
    ley_ui_rig_hover(rig, "Line 3");
    it.lines = 60;
    assert_false(ley_ui_rig_find(rig, "Line 3")->hidden);
}

static void windows_move_resize_stack_and_close(UNUSED void **state)
{
    pull(centre_of("Controls"), 800, 280);
    assert_near(rect_of("controls").x, 808, 0);
    assert_string_equal(ley_gui_front_window(ley_ui_gui(rig->ui)), "controls");
    ley_ui_rig_double_click(rig, "Sword"); /* which is covered */
    assert_int_equal(it.doubles, 0);
    pull((ley_point){809, 400}, 500, 0);
    assert_near(rect_of("controls").width, 300, 0);
    assert_near(rect_of("controls").x, 868, 0);
    ley_ui_rig_click(rig, "controls/Close");
    assert_true(it.hidden);
}

static void places_are_restored_and_kept_on_screen(UNUSED void **state)
{
    pull(centre_of("Things"), -700, -100);
    ley_rect moved = rect_of("things");
    size_t cursor = 0;
    const char *name;
    ley_window_place place;
    ley_gui *gui = ley_ui_gui(rig->ui);
    assert_true(ley_gui_next_place(gui, &cursor, &name, &place));
    assert_false(ley_gui_next_place(gui, &cursor, &name, &place));
    ley_gui_reset_places(gui);
    ley_ui_rig_frame(rig);
    assert_near(rect_of("things").x, 872, 0);
    ley_gui_restore_place(gui, name, place);
    ley_gui_restore_place(gui, name, (ley_window_place){LEY_MIDDLE, NAN, 0, 10, 10});
    ley_gui_restore_place(gui, "log", (ley_window_place){LEY_MIDDLE, 9000, 0, 9000, 1});
    ley_ui_rig_frame(rig);
    assert_near(rect_of("things").x, moved.x, 0);
    assert_near(rect_of("log").x + rect_of("log").width, 1280, 0);

    for (int side = 0; side < 3; side++) {
        rig->width = rig->height = side;
        ley_ui_rig_frame(rig);
        assert_true(rect_of("things").x + rect_of("things").width <= 3);
    }
    rig->width = 1280;
    rig->height = 720;
    ley_ui_rig_frame(rig);
    assert_near(rect_of("things").y, moved.y, 0);
}

static void the_audit_finds_what_does_not_fit(UNUSED void **state)
{
    strcpy(it.letter, LONG_NAME "\n" LONG_NAME);
    strcpy(it.password, "secret");
    ley_ui_rig_hover(rig, "controls/" LONG_NAME);
    assert_true(ley_ui_rig_find(rig, "controls/" LONG_NAME)->shortened);
    assert_non_null(ley_ui_rig_find(rig, "/" LONG_NAME)); /* the tooltip, which is in no window */
    ley_ui_rig_check(rig, "widgets");

    it.faulty = true;
    ley_ui_rig_frame(rig);
    ley_gui_findings found = ley_gui_audit(ley_ui_gui(rig->ui));
    assert_true(found.fault_count >= 3);
    assert_contains(found.faults[0], "\"Cramped\" does not fit");
    assert_contains(found.faults[1], "\"Wide\" is");
    assert_contains(found.faults[found.fault_count - 1], "\"Stray\" overlaps");
}

static void a_steady_frame_allocates_nothing(UNUSED void **state)
{
    ley_ui_rig_click(rig, "Letter");
    ley_ui_rig_hover(rig, "Buy");
    ley_ui_rig_frame(rig);
    size_t before = ley_allocations;
    for (int i = 0; i < 5; i++)
        ley_ui_rig_frame(rig);
    assert_int_equal(ley_allocations, before);
}

/* A cat on the keyboard, with the mouse kept near the fields. */
static void any_input_leaves_whole_characters(UNUSED void **state)
{
    static const char *const texts[] = {"é", " ", "€€€ €€€€€€€€", "wwwwwwwwwwwwwwwwwwwwwwwwwwwwww"};
    ley_random random = {1};
    ley_point letter = centre_of("Letter");
    for (int i = 0; i < 400; i++) {
        uint32_t bits = ley_random_u32(&random);
        ley_gui_event event = {
            .kind = bits & 1 ? LEY_GUI_KEY : (ley_gui_event_kind)((bits >> 1) % (LEY_GUI_TEXT + 1)),
            .at = {letter.x + ley_random_between(&random, -160, 160),
                   letter.y + ley_random_between(&random, -70, 45)},
            .key = (ley_gui_key)(ley_random_u32(&random) % (LEY_KEY_Z + 1)),
            .shift = bits >> 30 == 0,
            .ctrl = (bits >> 28 & 3) == 0};
        snprintf(event.text, sizeof event.text, "%s", texts[bits >> 26 & 3]);
        ley_ui_rig_feed(rig, event);
        assert_string_equal(ley_text_to_utf8(ley_text_from_utf8(it.name, &rig->arena), &rig->arena),
                            it.name);
    }
    assert_true(it.name[0] || it.letter[0]);
}

enum { SIDE = 64 };
static uint8_t pixels[SIDE][SIDE][3];

static void shoot(void)
{
    rig->width = rig->height = SIDE;
    ley_renderer_read(ley_ui_rig_draw(rig), &pixels[0][0][0]);
    ley_canvas_clear(rig->canvas);
}

static uint32_t colour_at(int x, int y)
{
    return (uint32_t)(pixels[y][x][0] << 16 | pixels[y][x][1] << 8 | pixels[y][x][2]);
}

static void check_shapes(ley_canvas *canvas)
{
    ley_canvas_fill(canvas, (ley_rect){0, 0, SIDE, SIDE}, 0, 0x000000FF);
    *ley_canvas_brush(canvas) = (ley_brush){.scale = 2, .clip = {0, 0, 4, 4}, .layer = 2};
    ley_canvas_fill(canvas, (ley_rect){0, 0, 30, 30}, 0, 0xFF0000FF);
    *ley_canvas_brush(canvas) = (ley_brush){.scale = 1, .clip = {0, 0, SIDE, SIDE}, .layer = 1};
    ley_canvas_border(canvas, (ley_rect){0, 0, 20, 20}, 0, 2, 0x00FF00FF);
    ley_canvas_triangle(canvas, (ley_point){30, 0}, (ley_point){60, 0}, (ley_point){30, 30},
                        0x0000FFFF);
    ley_canvas_line(canvas, (ley_point){0, 30}, (ley_point){20, 50}, 3, 0xFFFFFFFF);
    shoot();
    static const struct {
        int x, y;
        uint32_t colour;
    } expected[] = {{7, 0, 0xFF0000},  {8, 0, 0x00FF00}, {19, 10, 0x00FF00}, {17, 10, 0},
                    {35, 5, 0x0000FF}, {55, 25, 0},      {10, 40, 0xFFFFFF}, {18, 32, 0}};
    for (size_t i = 0; i < LEY_COUNT(expected); i++)
        assert_int_equal(colour_at(expected[i].x, expected[i].y), expected[i].colour);
}

/* More pictures than the atlas holds, so the icon is composed and sent a second time. */
static void check_icons(ley_canvas *canvas)
{
    ley_icon icon = ley_icon_compose(assets, it.icon);
    uint8_t *large = ley_alloc(LEY_LARGEST_PICTURE, LEY_LARGEST_PICTURE * sizeof(uint32_t));
    for (int round = 0; round < 2; round++) {
        ley_canvas_icon(canvas, (ley_rect){0, 0, SIDE, SIDE}, assets, it.icon, LEY_UNTINTED);
        shoot();
        for (size_t i = 0; i < LEY_ICON_SIDE; i++)
            assert_memory_equal(pixels[2 * i][2 * i + 1], icon.rgba[i][i], 3);
        for (uint32_t key = 1; key <= 4 && !round; key++)
            ley_canvas_picture(canvas, (ley_rect){0, 0, 9, 9},
                               (ley_picture){key, LEY_LARGEST_PICTURE, LEY_LARGEST_PICTURE, large},
                               LEY_UNTINTED);
        ley_canvas_clear(canvas);
    }
    free(large);
}

/* How many pixels are not the background's. */
static int figure_area(ley_canvas *canvas, ley_figure figure)
{
    ley_canvas_fill(canvas, (ley_rect){0, 0, SIDE, SIDE}, 0, 0xFF00FFFF);
    ley_canvas_figure(canvas, (ley_rect){0, 0, SIDE, SIDE}, figure);
    shoot();
    int area = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        area += colour_at(i % SIDE, i / SIDE) != 0xFF00FF;
    return area;
}

/* In one test, since a renderer is slow to make. */
static void the_canvas_draws_shapes_icons_and_figures(UNUSED void **state)
{
    ley_canvas_clear(rig->canvas);
    check_shapes(rig->canvas);
    check_icons(rig->canvas);
    int front = figure_area(rig->canvas, it.figure);
    assert_in_range(front, SIDE * SIDE / 20, SIDE * SIDE / 2);
    assert_true(figure_area(rig->canvas, (ley_figure){human->setup, .turn = 90}) < front);
    assert_true(figure_area(rig->canvas, (ley_figure){human->setup, .closeness = 1}) > front);
}

#define TEST(function) cmocka_unit_test_setup_teardown(function, set_up, tear_down)

int main(void)
{
    assets = ley_assets_open(ley_table_world(), NULL);
    ley_arena arena = {0};
    human = ley_demo_class_by_id(ley_demo_plan_make(LEY_DEMO_SEED, &arena), LEY_DEMO_HUMAN);
    const struct CMUnitTest tests[] = {
        TEST(controls_change_their_values),        TEST(a_press_that_ends_elsewhere_is_no_click),
        TEST(a_drag_lands_only_where_it_is_taken), TEST(pitfall_a_slip_or_escape_drops_nothing),
        TEST(menus_open_choose_and_close),         TEST(a_question_holds_everything_else),
        TEST(fields_edit_whole_characters),        TEST(tab_and_the_clipboard_cross_fields),
        TEST(pitfall_typing_is_never_the_games),   TEST(lists_scroll_and_a_log_follows_its_end),
        TEST(windows_move_resize_stack_and_close), TEST(places_are_restored_and_kept_on_screen),
        TEST(the_audit_finds_what_does_not_fit),   TEST(a_steady_frame_allocates_nothing),
        TEST(any_input_leaves_whole_characters),   TEST(the_canvas_draws_shapes_icons_and_figures),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    ley_assets_close(assets);
    ley_arena_free(&arena);
    return failed;
}
