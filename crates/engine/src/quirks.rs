//! How the versions of the original engine differ.
//!
//! The engine never asks which version it is. It asks about one behaviour by name, and each version
//! answers every such question here.

use crate::nodes::tile_map::TileMapQuirks;

/// A version of the original engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Generation {
    /// quick-cocos2d-x 2.2.6.
    Quick2,
    /// quick-cocos2d-x 3.3.
    Quick3,
    /// Stock cocos2d-x 3.5 to 3.17.
    Cocos3,
}

impl Generation {
    pub fn quirks(self) -> &'static Quirks {
        match self {
            Self::Quick2 => &QUICK2,
            Self::Quick3 => &QUICK3,
            Self::Cocos3 => &COCOS3,
        }
    }
}

/// One version's behaviour, wherever another version's differs.
#[derive(Debug)]
pub struct Quirks {
    pub physics: &'static crate::physics::PhysicsQuirks,

    // The director and the tree.
    /// A new scene has a default camera among its children.
    pub scene_has_camera: bool,
    /// The height of the stage, divided by the default camera's distance from it.
    pub height_per_camera_distance: f32,
    /// `replaceScene` cleans up a scene that was waiting to come on.
    pub replace_cleans_up_pending_scene: bool,
    /// Setting the z order that a node has already puts it after its equals.
    pub same_z_order_reorders: bool,
    /// `Node.addChild` adds a child to a `ParallaxNode`, rather than failing an assertion.
    pub parallax_takes_plain_children: bool,
    /// A `ParallaxNode` first puts a child at its own position times the ratio, plus the offset.
    pub parallax_first_scales_own_position: bool,
    pub tile_maps: TileMapQuirks,

    // Cocos Studio.
    /// Widgets are 2.2's: see `nodes/ccui/old_rules.rs`.
    pub has_old_widgets: bool,
    /// A timeline shows a frame only once it is a whole frame ahead of the last, and shows its
    /// final frame for a step of its own.
    pub timeline_waits_for_whole_frames: bool,
    /// A `ColorFrame` that was given an alpha sets the opacity too.
    pub color_frame_sets_opacity: bool,

    // The lifecycle.
    /// A parent hears `enter` before its children do.
    pub parent_enters_first: bool,
    /// A parent hears `exitTransitionStart` before its children do.
    pub parent_starts_exit_first: bool,
    /// A parent hears `cleanup` before its children do.
    pub parent_cleans_up_first: bool,
    /// A child that is added hears `enterTransitionFinish` only once its parent has.
    pub new_child_waits_for_transition: bool,

    // quick's node listeners, and keys.
    /// Node listeners and `registerScriptHandler` displace each other.
    pub node_listeners_share_script_handler: bool,
    /// `cleanup` removes a node's listeners, its touch settings and its script handler.
    pub cleanup_removes_node_listeners: bool,
    /// A node's listeners for one event are called from the newest to the oldest.
    pub newest_node_listener_goes_first: bool,
    /// A node has at most one listener for frames.
    pub frame_listener_replaces_last: bool,
    /// Removing an event's last listener turns off the node's updates, keypad or touches.
    pub last_listener_stops_its_source: bool,
    /// Keypad listeners hear only "back" and "menu", as `clicked` events with no code.
    pub keypad_reports_only_clicks: bool,
    /// The main Enter key has the code of the numeric keypad's.
    pub enter_is_keypad_enter: bool,

    // Actions.
    /// `Repeat` performs an instant action once less than it is asked to.
    pub repeat_skips_one_instant: bool,
    /// A lap of `Repeat` is over at its end, not after it, and the last gets no second update.
    pub repeat_ends_laps_exactly: bool,
    /// `Repeat` finds each lap's end by adding to the last, so rounding errors build up.
    pub repeat_adds_up_lap_ends: bool,
    /// `RepeatForever` carries less than one lap of a long frame into the next lap.
    pub repeat_forever_drops_whole_laps: bool,
    /// `JumpTo` overwrites its destination, so a second run lands somewhere else.
    pub jump_to_overwrites_destination: bool,
    /// `MoveTo` inherits the `reverse` of `MoveBy`, which undoes its latest run.
    pub move_to_has_reverse: bool,
    /// `FadeIn` starts from no opacity and `FadeOut` from full, whatever the node has.
    pub fades_start_from_the_far_end: bool,
    /// `ProgressTo` starts a full timer again from empty.
    pub progress_to_restarts_when_full: bool,

    // Nodes that draw.
    /// A `DrawNode` fades with its opacity.
    pub draw_node_heeds_opacity: bool,
    /// The width of a new `DrawNode`'s lines.
    pub draw_node_line_width: f32,
    /// The cache of shaders has one that draws a sprite in grey.
    pub has_gray_shader: bool,
    /// Grid effects run only on a `NodeGrid`.
    pub grid_effects_need_node_grid: bool,
    /// A sprite sheet can give a frame a polygon and an anchor.
    pub sheets_have_polygons_and_anchors: bool,
    /// A `LabelTTF` passes its colour and opacity on to its children.
    pub label_ttf_cascades: bool,
    /// Free particles take no account of their emitter's scale and rotation.
    pub free_particles_ignore_transform: bool,

    // Menus and controls.
    /// A tap on a menu item reaches its `MENU_ITEM_CLICKED_EVENT` listeners.
    pub menu_item_tells_node_listeners: bool,
    /// A control's handler gets an empty string and the control, not the control and a number.
    pub control_handler_gets_event_name: bool,
    /// A control's handler hears only the very set of events that it was given for.
    pub control_handler_needs_exact_events: bool,
    /// A `ControlButton` that is made from a background alone shrinks it to the empty title.
    pub control_button_always_fits_title: bool,
    /// A table view's handler returns a row's height and then its width.
    pub table_row_size_is_height_first: bool,
    /// A table view tells of scrolling before it brings its cells up to date.
    pub table_reports_scrolling_first: bool,
    /// A cell that leaves a table view is cleaned up, which stops its actions.
    pub table_cleans_up_spare_cells: bool,
    /// A `cc.ScrollView` calls no handler until `setDelegate` has been called.
    pub scroll_view_needs_delegate: bool,
    /// A `cc.ScrollView` keeps the touches that it takes from whatever is behind it.
    pub scroll_view_swallows_touches: bool,
    /// A `cc.ScrollView`'s handlers get the view, not an empty string.
    pub scroll_handler_gets_view: bool,
    /// Only an axis along which a `cc.ScrollView` scrolls can end its glide.
    pub glide_heeds_direction: bool,

    // `ccui`.
    /// `setEnabled` also sets whether a widget is bright.
    pub disabling_dims_widget: bool,
    /// A widget with no disabled picture shows its normal one in grey, rather than nothing.
    pub dim_widget_turns_gray: bool,
    /// `getLeftBoundary` and its fellows take account of scale and rotation.
    pub widget_boundaries_heed_transform: bool,
    /// A slider's listener hears when the thumb is pressed, released or cancelled.
    pub slider_reports_grabs: bool,
    /// A check box or a slider's thumb that has no pressed picture grows, rather than vanishing.
    pub pressed_mark_zooms: bool,
    /// A sliced button that has no pressed picture darkens, rather than growing.
    pub sliced_button_darkens: bool,
    /// A button has no title label until its title is first changed.
    pub button_makes_title_late: bool,
    /// `setTitleColor` sets the colour of the label's node, not that of its text.
    pub title_color_tints_label: bool,
    /// A widget that is clicked takes the focus.
    pub click_takes_focus: bool,
    /// Giving a widget the size that it has already does not count as giving it one.
    pub widget_skips_same_size: bool,
    /// A widget that was given no size takes that of its first picture, even if it is sliced.
    pub first_picture_sizes_widget: bool,
    /// A nine-slice that is drawn whole fills its node, so that a widget need not scale it.
    pub unsliced_picture_stretches: bool,
    /// Cap insets are cut down to their picture, and empty ones are replaced by its middle third.
    pub cap_insets_are_fitted: bool,
    /// A nine-slice too small for its corners shrinks them, rather than letting them overlap.
    pub small_nine_slice_shrinks_corners: bool,
    /// A widget's parts, and a panel's children, take its global z order.
    pub layout_shares_global_z: bool,
    /// A new text field has a placeholder, and a font of 20 points.
    pub text_field_starts_with_prompt: bool,
    /// A slider takes touches on its bar, and not only on its thumb.
    pub slider_bar_takes_touches: bool,
    /// A slider's listener hears of a new value whoever set it, and of no move that leaves it alone.
    pub slider_reports_every_change: bool,
    /// A thrown scroll view slows at a constant rate, and bounces back at one speed.
    pub scroll_view_brakes_evenly: bool,
    /// A new scroll view or list has scroll bars.
    pub scroll_view_has_bars: bool,
    /// A scroll view passes its own touches on to one around it.
    pub scroll_view_propagates_touches: bool,
    /// A scroll view whose touches are off ignores those on the widgets inside it too.
    pub scroll_view_heeds_own_touch_switch: bool,
    /// A new list says that its item 0 is selected.
    pub list_starts_with_selection: bool,
    /// A list's selected index follows its item as others come and go.
    pub list_selection_follows_item: bool,
    /// A scroll view's listener hears when the container moves and when it stops by itself.
    pub scroll_view_reports_movement: bool,

    // Files and textures.
    /// `fullPathForFilename` gives an empty string for a missing file, not its name.
    pub missing_file_has_empty_path: bool,
    /// The number of the pixel format RGBA8888.
    pub rgba8888_format: i32,
}

impl Quirks {
    /// For a program that shows itself to be from before 3.3, which 3.17 could not have started.
    pub const EARLY_COCOS3: &Self = &Self { physics: &crate::physics::QUICK3, ..COCOS3 };
}

const QUICK2: Quirks = Quirks {
    physics: &crate::physics::QUICK2,
    scene_has_camera: false,
    height_per_camera_distance: 1.1566,
    replace_cleans_up_pending_scene: false,
    same_z_order_reorders: true,
    parallax_takes_plain_children: true,
    parallax_first_scales_own_position: true,
    tile_maps: TileMapQuirks::QUICK2,
    has_old_widgets: true,
    timeline_waits_for_whole_frames: false,
    color_frame_sets_opacity: true,
    parent_enters_first: true,
    parent_starts_exit_first: true,
    parent_cleans_up_first: false,
    new_child_waits_for_transition: false,
    node_listeners_share_script_handler: false,
    cleanup_removes_node_listeners: false,
    newest_node_listener_goes_first: true,
    frame_listener_replaces_last: false,
    last_listener_stops_its_source: false,
    keypad_reports_only_clicks: true,
    enter_is_keypad_enter: true,
    repeat_skips_one_instant: true,
    repeat_ends_laps_exactly: false,
    repeat_adds_up_lap_ends: true,
    repeat_forever_drops_whole_laps: false,
    jump_to_overwrites_destination: true,
    move_to_has_reverse: true,
    fades_start_from_the_far_end: true,
    progress_to_restarts_when_full: true,
    draw_node_heeds_opacity: false,
    draw_node_line_width: 1.0,
    has_gray_shader: false,
    grid_effects_need_node_grid: false,
    sheets_have_polygons_and_anchors: false,
    label_ttf_cascades: false,
    free_particles_ignore_transform: true,
    menu_item_tells_node_listeners: true,
    control_handler_gets_event_name: true,
    control_handler_needs_exact_events: true,
    control_button_always_fits_title: true,
    table_row_size_is_height_first: true,
    table_reports_scrolling_first: true,
    table_cleans_up_spare_cells: true,
    scroll_view_needs_delegate: false,
    scroll_view_swallows_touches: false,
    scroll_handler_gets_view: true,
    glide_heeds_direction: false,
    disabling_dims_widget: false,
    dim_widget_turns_gray: false,
    widget_boundaries_heed_transform: false,
    slider_reports_grabs: false,
    pressed_mark_zooms: false,
    sliced_button_darkens: true,
    button_makes_title_late: false,
    title_color_tints_label: true,
    click_takes_focus: false,
    widget_skips_same_size: false,
    first_picture_sizes_widget: false,
    unsliced_picture_stretches: false,
    cap_insets_are_fitted: false,
    small_nine_slice_shrinks_corners: false,
    layout_shares_global_z: false,
    text_field_starts_with_prompt: true,
    slider_bar_takes_touches: false,
    slider_reports_every_change: false,
    scroll_view_brakes_evenly: true,
    scroll_view_has_bars: false,
    scroll_view_propagates_touches: true,
    scroll_view_heeds_own_touch_switch: false,
    list_starts_with_selection: true,
    list_selection_follows_item: false,
    scroll_view_reports_movement: false,
    missing_file_has_empty_path: false,
    rgba8888_format: 0,
};

const QUICK3: Quirks = Quirks {
    physics: &crate::physics::QUICK3,
    scene_has_camera: true,
    height_per_camera_distance: 1.1566,
    replace_cleans_up_pending_scene: true,
    same_z_order_reorders: false,
    parallax_takes_plain_children: false,
    parallax_first_scales_own_position: false,
    tile_maps: TileMapQuirks::QUICK3,
    has_old_widgets: false,
    timeline_waits_for_whole_frames: false,
    color_frame_sets_opacity: true,
    parent_enters_first: false,
    parent_starts_exit_first: false,
    parent_cleans_up_first: true,
    new_child_waits_for_transition: true,
    node_listeners_share_script_handler: true,
    cleanup_removes_node_listeners: true,
    newest_node_listener_goes_first: false,
    frame_listener_replaces_last: true,
    last_listener_stops_its_source: true,
    keypad_reports_only_clicks: false,
    enter_is_keypad_enter: true,
    repeat_skips_one_instant: true,
    repeat_ends_laps_exactly: false,
    repeat_adds_up_lap_ends: false,
    repeat_forever_drops_whole_laps: true,
    jump_to_overwrites_destination: true,
    move_to_has_reverse: true,
    fades_start_from_the_far_end: false,
    progress_to_restarts_when_full: false,
    draw_node_heeds_opacity: false,
    draw_node_line_width: 1.0,
    has_gray_shader: false,
    grid_effects_need_node_grid: true,
    sheets_have_polygons_and_anchors: false,
    label_ttf_cascades: true,
    free_particles_ignore_transform: false,
    menu_item_tells_node_listeners: false,
    control_handler_gets_event_name: false,
    control_handler_needs_exact_events: false,
    control_button_always_fits_title: true,
    table_row_size_is_height_first: true,
    table_reports_scrolling_first: true,
    table_cleans_up_spare_cells: true,
    scroll_view_needs_delegate: true,
    scroll_view_swallows_touches: false,
    scroll_handler_gets_view: false,
    glide_heeds_direction: false,
    disabling_dims_widget: false,
    dim_widget_turns_gray: false,
    widget_boundaries_heed_transform: false,
    slider_reports_grabs: false,
    pressed_mark_zooms: false,
    sliced_button_darkens: true,
    button_makes_title_late: false,
    title_color_tints_label: true,
    click_takes_focus: false,
    widget_skips_same_size: false,
    first_picture_sizes_widget: false,
    unsliced_picture_stretches: false,
    cap_insets_are_fitted: false,
    small_nine_slice_shrinks_corners: false,
    layout_shares_global_z: false,
    text_field_starts_with_prompt: true,
    slider_bar_takes_touches: false,
    slider_reports_every_change: false,
    scroll_view_brakes_evenly: true,
    scroll_view_has_bars: false,
    scroll_view_propagates_touches: true,
    scroll_view_heeds_own_touch_switch: false,
    list_starts_with_selection: true,
    list_selection_follows_item: false,
    scroll_view_reports_movement: false,
    missing_file_has_empty_path: false,
    rgba8888_format: 2,
};

const COCOS3: Quirks = Quirks {
    physics: &crate::physics::COCOS3,
    scene_has_camera: true,
    height_per_camera_distance: 1.154_700_5,
    replace_cleans_up_pending_scene: true,
    same_z_order_reorders: false,
    parallax_takes_plain_children: false,
    parallax_first_scales_own_position: false,
    tile_maps: TileMapQuirks::COCOS3,
    has_old_widgets: false,
    timeline_waits_for_whole_frames: true,
    color_frame_sets_opacity: false,
    parent_enters_first: false,
    parent_starts_exit_first: false,
    parent_cleans_up_first: true,
    new_child_waits_for_transition: true,
    node_listeners_share_script_handler: true,
    cleanup_removes_node_listeners: true,
    newest_node_listener_goes_first: false,
    frame_listener_replaces_last: true,
    last_listener_stops_its_source: true,
    keypad_reports_only_clicks: false,
    enter_is_keypad_enter: false,
    repeat_skips_one_instant: false,
    repeat_ends_laps_exactly: true,
    repeat_adds_up_lap_ends: false,
    repeat_forever_drops_whole_laps: true,
    jump_to_overwrites_destination: false,
    move_to_has_reverse: false,
    fades_start_from_the_far_end: false,
    progress_to_restarts_when_full: false,
    draw_node_heeds_opacity: true,
    draw_node_line_width: 2.0,
    has_gray_shader: true,
    grid_effects_need_node_grid: true,
    sheets_have_polygons_and_anchors: true,
    label_ttf_cascades: true,
    free_particles_ignore_transform: false,
    menu_item_tells_node_listeners: false,
    control_handler_gets_event_name: false,
    control_handler_needs_exact_events: false,
    control_button_always_fits_title: false,
    table_row_size_is_height_first: false,
    table_reports_scrolling_first: false,
    table_cleans_up_spare_cells: false,
    scroll_view_needs_delegate: true,
    scroll_view_swallows_touches: true,
    scroll_handler_gets_view: false,
    glide_heeds_direction: true,
    disabling_dims_widget: true,
    dim_widget_turns_gray: true,
    widget_boundaries_heed_transform: true,
    slider_reports_grabs: true,
    pressed_mark_zooms: true,
    sliced_button_darkens: false,
    button_makes_title_late: true,
    title_color_tints_label: false,
    click_takes_focus: true,
    widget_skips_same_size: true,
    first_picture_sizes_widget: true,
    unsliced_picture_stretches: true,
    cap_insets_are_fitted: true,
    small_nine_slice_shrinks_corners: true,
    layout_shares_global_z: true,
    text_field_starts_with_prompt: false,
    slider_bar_takes_touches: true,
    slider_reports_every_change: true,
    scroll_view_brakes_evenly: false,
    scroll_view_has_bars: true,
    scroll_view_propagates_touches: false,
    scroll_view_heeds_own_touch_switch: true,
    list_starts_with_selection: false,
    list_selection_follows_item: true,
    scroll_view_reports_movement: true,
    missing_file_has_empty_path: true,
    rgba8888_format: 2,
};
