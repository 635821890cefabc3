//! How the versions of the original engine differ.
//!
//! The engine never asks which version it is. It asks about one behaviour by name, and each version
//! answers every such question in a file of its own.

mod cocos3;
mod quick2;
mod quick3;

use self::cocos3::COCOS3;
use self::quick2::QUICK2;
use self::quick3::QUICK3;
use crate::nodes::armature::ArmatureQuirks;
use crate::nodes::tile_map::TileMapQuirks;

/// A version of the original engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Generation {
    /// quick-cocos2d-x 2.2.6.
    Quick2,
    /// quick-cocos2d-x 3.3.
    Quick3,
    /// Stock cocos2d-x 3.17.2, which also takes the calls of older 3.x games.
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
    /// `removeAllChildren` with no argument gives a scene its default camera back.
    pub scene_keeps_its_camera: bool,
    /// The height of the stage, divided by the default camera's distance from it.
    pub height_per_camera_distance: f32,
    /// The projection has perspective until a script turns it off. quick's players start without.
    pub starts_with_perspective: bool,
    /// `replaceScene` cleans up a scene that was waiting to come on.
    pub replace_cleans_up_pending_scene: bool,
    /// No time passes in the first frame after the director resumes.
    pub resuming_skips_time: bool,
    /// The director sends all of its custom events, and not only the four that 3.3 has.
    pub has_later_director_events: bool,
    /// Setting the z order that a node has already puts it after its equals.
    pub same_z_order_reorders: bool,
    /// `setPositionZ` also sets the global z order.
    pub depth_sets_global_z: bool,
    /// Adding a child, or turning a cascade on or off, works out the displayed colours again.
    pub colors_cascade_at_once: bool,
    /// `Node.addChild` adds a child to a `ParallaxNode`, rather than failing an assertion.
    pub parallax_takes_plain_children: bool,
    /// A `ParallaxNode` first puts a child at its own position times the ratio, plus the offset.
    pub parallax_first_scales_own_position: bool,
    pub tile_maps: TileMapQuirks,
    pub armatures: ArmatureQuirks,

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
    /// A node hears `cleanup` before its actions and updates are stopped.
    pub cleanup_is_heard_before_stopping: bool,
    /// A child that is added hears `enterTransitionFinish` only once its parent has.
    pub new_child_waits_for_transition: bool,
    /// Adding a listener to a running node resumes the others that it has.
    pub new_listener_resumes_others: bool,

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
    /// A listener that removes itself, or an earlier one, makes the next one miss the event.
    pub removed_listener_skips_next: bool,
    /// A node that leaves its parent stops taking touches.
    pub removal_disables_touch: bool,
    /// Keypad listeners hear only "back" and "menu", as `clicked` events with no code.
    pub keypad_reports_only_clicks: bool,
    /// The main Enter key has the code of the numeric keypad's.
    pub enter_is_keypad_enter: bool,
    /// A layer's keypad handler takes Escape for the back key, not Backspace.
    pub escape_is_back_key: bool,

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
    /// `MoveTo` and `MoveBy` call `setPosition3D`, of which a widget does not hear.
    pub moves_in_three_dimensions: bool,
    /// `FadeIn` starts from no opacity and `FadeOut` from full, whatever the node has.
    pub fades_start_from_the_far_end: bool,
    /// `ProgressTo` starts a full timer again from empty.
    pub progress_to_restarts_when_full: bool,
    /// The duration of an action that is asked to take no time.
    pub shortest_action: f32,
    /// The time that an action's first step counts for, however long the frame is.
    pub first_action_step: f32,
    /// An instant action is done even before it has been performed.
    pub instant_is_done_from_the_start: bool,
    /// `EaseExponentialInOut` starts and ends exactly, rather than a two-thousandth short.
    pub exponential_in_out_arrives: bool,
    /// The reverse of `EaseInOut` has the reciprocal of its rate, as that of `EaseIn` does.
    pub reversed_in_out_inverts_rate: bool,
    /// `Animate` keeps a sprite's blend function when a frame has another texture.
    pub animate_keeps_blending: bool,
    /// A timer carries what is left of a frame towards its next firing, and reports its interval.
    pub timer_keeps_remainder: bool,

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
    /// A sprite's picture stretches to fill its content size.
    pub sprite_stretches: bool,
    /// A sprite retains the sprite frame that it was given, and `getSpriteFrame` returns that.
    pub sprite_keeps_frame_object: bool,
    /// `setTexture` always resets the blending, and with a file's name, a trimmed frame's offset.
    pub set_texture_starts_afresh: bool,
    /// `setAdditionalKerning` passes over a system font, rather than failing an assertion.
    pub system_font_ignores_kerning: bool,
    /// A line of a bitmap font is as wide as its letters' advances, not as their pictures.
    pub label_counts_advances: bool,
    /// A bitmap font's kerning for a pair goes before the first of its letters, not between them.
    pub label_kerns_a_letter_early: bool,
    /// Lines of a font file that are too many for the label's height are cut off, not dropped.
    pub label_clips_its_letters: bool,
    /// A label with no text has no size, whatever its dimensions.
    pub empty_label_has_no_size: bool,
    /// A font file's line is its ascent and its descent, each rounded up, with no gap.
    pub font_file_lines_round_outwards: bool,
    /// The alpha of a system font's text colour counts.
    pub system_text_has_alpha: bool,
    /// A letter's sprite has its index for a tag, and does not copy the label's opacity.
    pub letters_have_tags: bool,
    /// A letter's sprite is hidden while the text is too short for it, and shown again after. Later
    /// versions remove it, and leave it to the script whether a letter is visible.
    pub label_keeps_spare_letters: bool,
    /// Free particles take no account of their emitter's scale and rotation.
    pub free_particles_ignore_transform: bool,
    /// An emitter that is given a sprite frame shows that frame, not its whole texture.
    pub particle_frame_keeps_its_rect: bool,
    /// A stencil that is given to a running `ClippingNode` enters, and the old one exits.
    pub new_stencil_enters: bool,

    // Menus and controls.
    /// A tap on a menu item reaches its `MENU_ITEM_CLICKED_EVENT` listeners.
    pub menu_item_tells_node_listeners: bool,
    /// A menu item's normal, selected and disabled images get the tags 1, 2 and 3.
    pub menu_item_tags_its_images: bool,
    /// Where a menu's items overlap, a touch goes to the one in front, not the one behind.
    pub menu_tries_last_item_first: bool,
    /// A disabled menu item that is unselected shows its disabled image, not its normal one.
    pub unselected_item_stays_disabled: bool,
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
    /// The range of a `cc.ScrollView`'s offset allows for its container's anchor.
    pub scroll_range_heeds_anchor: bool,

    // `ccui`.
    /// `setEnabled` also sets whether a widget is bright.
    pub disabling_dims_widget: bool,
    /// A widget with no disabled picture shows its normal one in grey, rather than nothing.
    pub dim_widget_turns_gray: bool,
    /// An empty name unloads some of a widget's pictures. Before, it changed nothing.
    pub empty_name_unloads_picture: bool,
    /// `getLeftBoundary` and its fellows take account of scale and rotation.
    pub widget_boundaries_heed_transform: bool,
    /// A slider's listener hears when the thumb is pressed, released or cancelled.
    pub slider_reports_grabs: bool,
    /// A widget loses its highlight once it hears that the same finger has moved on a child.
    pub propagated_move_cancels_parent: bool,
    /// A new rich text may break a line between any two letters.
    pub rich_text_breaks_inside_words: bool,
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
    /// Cap insets are cut down to their picture, and empty ones are replaced by its middle third.
    pub cap_insets_are_fitted: bool,
    /// A widget's parts, and a panel's children, take its global z order.
    pub layout_shares_global_z: bool,
    /// A new text field has a placeholder, and a font of 20 points.
    pub text_field_starts_with_prompt: bool,
    /// A slider takes touches on its bar, and not only on its thumb.
    pub slider_bar_takes_touches: bool,
    /// A slider's listener hears of every change of value, even a script's, and of nothing else.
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
    /// `UserDefault` saves numbers and booleans as such, so that one converts to the other.
    pub user_default_keeps_types: bool,
    /// The default pixel format applies to images with no alpha channel too.
    pub converts_opaque_images: bool,
    /// How many bits a pixel of the format RGB888 is said to take.
    pub rgb888_bits: u32,

    // The bindings.
    /// Points, sizes and colours are userdata, and lists are `CCArray`s, rather than tables.
    pub values_are_userdata: bool,
    /// The alpha of a colour that has no `a`. If it is 0, `cc.c3b` for `cc.c4b` shows nothing.
    pub missing_alpha: u8,
    /// The bindings come from tolua++, whose errors name the wrong argument, and whose methods
    /// with nothing to say return nothing. Those of 3.x come from a generator of its own.
    pub bindings_come_from_tolua: bool,
    /// Classes have the names of 2.x, such as `CCNode`, and its own labels and nine-slices.
    pub has_old_classes: bool,
    /// There are `cc.utils` and `release_print`.
    pub has_utils: bool,
    /// A failed assertion is shown to `__G__TRACKBACK__` before it is raised.
    pub assertion_calls_traceback: bool,
    /// Every node has quick's touch settings from the start.
    pub nodes_start_with_touch_settings: bool,
    /// Touches go to the framework's `cc.Node.EventDispatcher`, if it has one.
    pub framework_dispatches_touches: bool,
}

impl Quirks {
    /// For a program that shows itself to be from before 3.3, which 3.17 could not have started.
    pub const EARLY_COCOS3: &Self = &Self { physics: &crate::physics::QUICK3, ..COCOS3 };
}
